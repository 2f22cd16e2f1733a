import { defineConfig } from "@playwright/test";
import { PHONE, launchOptions } from "../support/browser";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 1_200_000,
  reporter: "list",
  use: { launchOptions, viewport: PHONE },
});
