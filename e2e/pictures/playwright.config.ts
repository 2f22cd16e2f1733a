import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/browser";

export default defineConfig({
  testMatch: "*.draw.ts",
  outputDir: "../test-results",
  timeout: 120_000,
  reporter: "list",
  use: { launchOptions, locale: "ko-KR" },
});
