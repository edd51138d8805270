import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { context } from "esbuild";
import { makeEditions } from "./editions.js";
import { cutFonts } from "./fonts.js";
import { shortenIds } from "./ids.js";
import { findParts, keepEntryWhole } from "./parts.js";
import { divideSheets, PART_SHEETS } from "./sheets.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const bundledPackages = ["preact", "@preact/signals", "@preact/signals-core", "@fontsource/fraunces"];

const read = (...path) => readFile(join(root, ...path));

async function page(assets, entryScripts, editions) {
  const address = (pattern) => `/${assets.find((name) => pattern.test(name))}`;
  const blanks = {
    font: address(/-basic-\w+\.woff2$/),
    styles: address(/\.css$/),
    main: address(/\/main-\w+\.js$/),
    editions: Object.entries(editions)
      .map((pair) => pair.join("="))
      .join(" "),
  };
  return String(await read("src", "index.html"))
    .replace(/.*\{\{entry\}\}.*\n/, (line) => entryScripts.map((script) => line.replace("{{entry}}", script)).join(""))
    .replace(/\{\{(\w+)\}\}/g, (_, name) => blanks[name]);
}

async function licenses() {
  const notice = async (name) => `${name}\n\n${await read("node_modules", name, "LICENSE")}`;
  return (await Promise.all(bundledPackages.map(notice))).join("\n\n");
}

/** Takes what was built from a source out of the files, and gives its text. */
function takeOutput(files, { outputs }, source) {
  const name = `assets/${basename(Object.keys(outputs).find((output) => outputs[output].entryPoint === source))}`;
  const text = new TextDecoder().decode(files.get(name));
  files.delete(name);
  return text;
}

/** Writes the new files before it removes the old ones, so that a Go build at that moment finds a page to embed. */
async function publish({ outputFiles, metafile }) {
  const files = new Map(outputFiles.map((file) => [relative(dist, file.path).replaceAll("\\", "/"), file.contents]));
  const division = findParts(metafile);
  const sheets = PART_SHEETS.map((source) => takeOutput(files, metafile, source));
  const editions = await makeEditions(root, division, divideSheets(sheets, division));
  for (const [name, contents] of editions.files) files.set(name, contents);
  files.set("index.html", await page([...files.keys()], division.entry.scripts, editions.addresses));
  files.set("licenses.txt", await licenses());
  for (const name of await readdir(join(root, "public"))) files.set(name, await read("public", name));

  for (const [name, contents] of files) {
    await mkdir(dirname(join(dist, name)), { recursive: true });
    await writeFile(join(dist, name), contents);
  }
  const assets = (await readdir(join(dist, "assets"))).map((name) => `assets/${name}`);
  for (const name of [...(await readdir(dist)), ...assets]) {
    if (name !== "assets" && !files.has(name)) await rm(join(dist, name), { recursive: true });
  }
}

/** Makes a bundler of src into dist, which the server embeds. `onPublished` follows each build that succeeds. */
export const createBundler = (onPublished) =>
  context({
    absWorkingDir: root,
    entryPoints: ["src/main.ts", { in: "src/styles/index.css", out: "styles" }, ...PART_SHEETS],
    outdir: join(dist, "assets"),
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".svg": "dataurl" },
    format: "esm",
    target: ["chrome123", "firefox121", "safari17.5"],
    charset: "utf8",
    bundle: true,
    splitting: true,
    metafile: true,
    minify: true,
    write: false,
    logLevel: "info",
    plugins: [
      keepEntryWhole(root),
      cutFonts(root),
      {
        name: "watch-messages",
        setup: (build) =>
          build.onLoad({ filter: /[\\/]main\.ts$/ }, async () => ({
            watchFiles: (await readdir(join(root, "messages"))).map((name) => join(root, "messages", name)),
          })),
      },
      shortenIds(root),
      {
        name: "publish",
        setup: (build) =>
          build.onEnd((result) => (result.errors.length ? undefined : publish(result).then(onPublished))),
      },
    ],
  });
