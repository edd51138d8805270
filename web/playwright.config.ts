import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/support/chromium";
import { LAN_HOST } from "./tests/support/server";

const UNWANTED_FEATURES = [
  // Each new window would load the address bar's own pages, which takes longer than most tests.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  // This flag replaces Playwright's own, which has these.
  "PaintHolding,HttpsUpgrades,Translate,MediaRouter,OptimizationHints",
];

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/support/build.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 4,
  // Generous, for a busy machine: nothing that passes waits them out.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: [
        `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
        "--no-proxy-server",
        "--disable-gpu",
        "--disable-audio-output",
        // Fewer processes, and no optimising of code that runs for seconds, save a tenth of the time.
        "--in-process-gpu",
        "--enable-features=NetworkServiceInProcess2",
        "--js-flags=--single-threaded --no-maglev --no-turbofan",
        `--disable-features=${UNWANTED_FEATURES}`,
      ],
    },
  },
  // A test that the screen's size has no bearing on is tagged with the one project that runs it.
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grepInvert: /@desktop/,
      use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, colorScheme: "dark" },
    },
  ],
});
