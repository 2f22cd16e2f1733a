// The container's command, run as the image runs it, but with no container around it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "@playwright/test";
import { duelByApi } from "../support/duel";
import { BINARY, REPOSITORY } from "../support/hosts";

const START = join(REPOSITORY, "scripts/container-start");
const BASICS = { PATH: dirname(BINARY), SUTJA_HOST: "127.0.0.1", PORT: "0" };

test("it follows the environment, keeps its data in the volume, and stops on SIGTERM", async ({
  request,
}) => {
  const volume = test.info().outputPath("data");
  const settings = { SUTJA_PUBLIC_URL: "https://games.example/", SUTJA_LOG: "", DATABASE_URL: "" };
  const server = spawn(START, { env: { ...BASICS, ...settings, XDG_DATA_HOME: volume } });
  try {
    const [line] = await once(createInterface(server.stdout), "line");
    const site: string = line.split(" ").at(-1);
    expect(new URL(site).port).not.toBe("2048");
    expect(await (await request.get(site)).text()).toContain("https://games.example/preview.png");
    await duelByApi(site, [""]);
    expect(existsSync(join(volume, "sutja/duels.sqlite"))).toBe(true);
  } finally {
    server.kill("SIGTERM");
  }
  expect(await once(server, "exit")).toEqual([0, null]);
});

test("each variable reaches its flag as one value, which is refused by name if it is bad", () => {
  const flags = ["host", "public-url", "trust-proxy", "max-connections", "rate-limit", "log"];
  for (const flag of ["port", ...flags]) {
    const name = flag === "port" ? "PORT" : `SUTJA_${flag.toUpperCase().replace("-", "_")}`;
    const env = { ...BASICS, [name]: "not this" };
    const { status, stderr } = spawnSync(START, { env, encoding: "utf8", timeout: 30_000 });
    expect([status, stderr.includes("not this"), stderr.includes(`--${flag}`)], name).toEqual([
      2,
      true,
      true,
    ]);
  }
});
