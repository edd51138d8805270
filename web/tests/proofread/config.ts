import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

if (!process.env.READ_IN) throw new Error("Name a language, as in: READ_IN=ar npm run proofread");

export default defineConfig({
  ...tests,
  testDir: "..",
  testMatch: "pseudo.spec.ts",
  outputDir: `../../test-results/${process.env.READ_IN}`,
  globalSetup: "../support/build.ts",
  projects: [{ name: "phone", use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true } }],
});
