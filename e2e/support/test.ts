import { rmSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { PLAIN_HOST } from "./browser";
import { exportSite, hostFolder, serve } from "./hosts";

export interface Options {
  /** `sutja serve`, the export under a sub-path, or `sutja serve` under a name that is not secure. */
  hosting: "serve" | "export" | "plain-http";
}

/** Every test also fails on a script error, a breach of the security policy or a foreign request. */
export const test = base.extend<{ watchdog: void }, Options & { site: string }>({
  hosting: ["serve", { option: true, scope: "worker" }],
  site: [
    async ({ hosting }, use) => {
      const folder = hosting === "export" ? exportSite() : undefined;
      const host = await (folder ? hostFolder(() => folder, "/some/games/") : serve());
      await use(hosting === "plain-http" ? host.url.replace("127.0.0.1", PLAIN_HOST) : host.url);
      host.stop();
      if (folder) rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  watchdog: [
    async ({ context, site }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      context.on("request", (request) => {
        const { hostname, protocol } = new URL(request.url());
        if (protocol !== "blob:" && hostname !== new URL(site).hostname) faults.push(request.url());
      });
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
