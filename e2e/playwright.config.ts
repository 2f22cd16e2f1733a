import { defineConfig } from "@playwright/test";
import { PHONE, launchOptions } from "./support/browser";
import type { Options } from "./support/test";

export default defineConfig<object, Options>({
  testDir: "tests",
  outputDir: "test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, viewport: PHONE, locale: "ko-KR", hasTouch: true, actionTimeout: 15_000 },
  projects: [
    { name: "serve", use: { hosting: "serve" } },
    { name: "export", use: { hosting: "export" }, grep: /@every-host/ },
    { name: "plain-http", use: { hosting: "plain-http" }, grep: /@every-host/ },
  ],
});
