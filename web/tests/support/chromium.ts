import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The first has no window to build for each visitor, which makes it the quickest.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const MAC_APPS = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** The system's Chromium, so that the tests download no browser. */
export function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM || [...onPath, ...MAC_APPS].find(existsSync);
  if (!found) throw new Error("The browser tests need Chromium. Install it, or set CHROMIUM to its path.");
  return found;
}
