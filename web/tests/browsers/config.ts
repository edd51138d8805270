import { defineConfig } from "@playwright/test";

/** Only the test runner is Playwright's. It drives none but its own builds of Firefox and WebKit. */
export default defineConfig({
  testMatch: "match.ts",
  globalSetup: "../support/build.ts",
  outputDir: "../../test-results/browsers",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
});
