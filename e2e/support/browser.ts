import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** A name that is not localhost, so that pages under it are not secure contexts. */
export const PLAIN_HOST = "sutja.test";

/** `CHROMIUM` if set, else a Chromium on the PATH, else the one that Playwright installed. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = folders.flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? candidates.find(existsSync);
}

export const launchOptions: LaunchOptions = {
  executablePath: findChromium(),
  args: [
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--disable-quic",
    "--disable-gpu",
  ],
};

export const PHONE = { width: 390, height: 760 };
export const SMALL_PHONE = { width: 320, height: 568 };
export const DESKTOP = { width: 1280, height: 800 };
