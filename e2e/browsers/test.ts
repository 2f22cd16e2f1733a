import { test as base, expect } from "@playwright/test";
import { serve } from "../support/hosts";
import { type Engine, type Launched, launch } from "./launch";
import { Tab } from "./tab";

export interface Options {
  engine: Engine;
  zoom: number;
}

/** Every test has a server and a browser of its own, and also fails on a script error. */
export const test = base.extend<Options & { site: string; launched: Launched; tab: Tab }>({
  engine: ["firefox", { option: true }],
  zoom: [1, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const server = await serve();
    await use(server.url);
    server.stop();
  },
  launched: async ({ engine, zoom }, use) => {
    const launched = await launch(engine, zoom);
    await use(launched);
    await launched.stop();
  },
  tab: async ({ launched, site }, use) => {
    const tab = new Tab(launched.driver, site);
    await tab.open("404.html");
    await tab.run(() => localStorage.setItem("sutja.lang", "ko"));
    await use(tab);
    expect(await tab.scriptError()).toBeNull();
  },
});

export { expect };
