// Updating the site under an open page.
import { readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Page, expect } from "@playwright/test";
import { exportSite } from "./hosts";

/** An export in which, as after a change of code, every page differs and every asset has a new name. */
export function laterRelease(name: string): string {
  const folder = exportSite("--public-url", `https://${name}.example/`);
  const rename = (text: string) =>
    text.replace(/(assets\/[\w.-]+)\.(wasm|js|txt|network|book)\b/g, `$1.${name}.$2`);
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = join(folder, path);
    if (/\.(html|js)$/.test(path)) writeFileSync(file, rename(readFileSync(file, "utf8")));
    if (/\.(html|js)\.(br|gz)$/.test(path)) rmSync(file);
    else renameSync(file, rename(file));
  }
  return folder;
}

/** To run in a page: asks for an update, and gives the state in which the new worker ends. */
export async function update(): Promise<string> {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active!;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}

/** Waits until the site is cached for offline use. */
export async function cached(page: Page) {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
}

export const releaseOf = (page: Page) => page.locator("html").getAttribute("data-release");
