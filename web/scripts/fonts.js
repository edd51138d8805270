// A font is cut to the unicode-range of each @font-face that uses it, so a page fetches only the letters that it shows.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import subsetFont from "subset-font";

const NAMESPACE = "font";

function charactersIn(ranges) {
  const characters = [];
  for (const [, first, last = first] of ranges.matchAll(/U\+(\w+)(?:-(\w+))?/gi)) {
    for (let code = Number.parseInt(first, 16); code <= Number.parseInt(last, 16); code++) characters.push(code);
  }
  return String.fromCodePoint(...characters);
}

/** Serves url("PACKAGE/FILE.woff2#NAME") as NAME.woff2. The unicode-range must follow the src. */
export const cutFonts = (root) => ({
  name: "cut-fonts",
  setup(build) {
    build.onResolve({ filter: /\.woff2#/ }, async ({ path, importer }) => {
      const [file, name] = path.split("#");
      const sheet = await readFile(importer, "utf8");
      const [ranges] = sheet.slice(sheet.indexOf(path)).match(/unicode-range:[^;]+/);
      return { namespace: NAMESPACE, path: `${name}.woff2`, pluginData: { file, ranges } };
    });
    build.onLoad({ filter: /./, namespace: NAMESPACE }, async ({ pluginData: { file, ranges } }) => ({
      contents: await subsetFont(await readFile(join(root, "node_modules", file)), charactersIn(ranges), {
        targetFormat: "woff2",
        keepFeatures: ["kern"],
        noHinting: true,
        dropTables: ["STAT"], // it names the styles of a family, for the font menus of a desktop
      }),
      loader: "file",
    }));
  },
});
