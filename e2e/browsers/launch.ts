// Firefox and WebKit as their makers ship them. Playwright drives only builds of its own, and
// turns their page cache off, so these go through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { REPOSITORY } from "../support/hosts";

export type Engine = "firefox" | "webkit";
export type Launched = Awaited<ReturnType<typeof launch>>;

const ENGINES = {
  firefox: (zoom: number) => ({
    command: ["geckodriver", "--websocket-port=0"],
    env: { PATH: process.env.PATH + delimiter + join(REPOSITORY, "target/tools/bin") },
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["-headless"],
        prefs: {
          "layout.css.devPixelsPerPx": String(zoom),
          "network.dns.disabled": true,
        },
      },
    },
  }),
  webkit: (zoom: number, folder: string) => ({
    command: [
      "xvfb-run",
      "--auto-servernum",
      `--server-args=-screen 0 1280x1024x24 -fbdir ${folder}`,
      "WebKitWebDriver",
    ],
    // WebKitGTK takes the desktop's text scale as the page's zoom.
    env: { GDK_DPI_SCALE: String(zoom), NO_AT_BRIDGE: "1" },
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": {
        args: ["--automation"],
      },
    },
  }),
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A browser with nothing stored. */
export async function launch(engine: Engine, zoom: number) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "sutja-browser-"));
  const { command, env, capabilities } = ENGINES[engine](zoom, folder);
  const child = spawn(command[0], [...command.slice(1), `--port=${port}`], {
    env: { ...process.env, ...env, HOME: folder, TMPDIR: folder },
    // As a group, it can be ended with the browser and the display, even if a page hangs.
    detached: true,
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await once(child, "spawn");
  const stop = async () => {
    process.kill(-child.pid!, "SIGTERM");
    await once(child, "close");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000 });
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    await driver.manage().window().setRect({ x: 0, y: 0, width: 450, height: 900 });
    return { driver, stop, screenFile: join(folder, "Xvfb_screen0") };
  } catch (cause) {
    await stop();
    throw new Error(`${engine} did not start:\n${output}`, { cause });
  }
}
