// A message's id would be sent twice, in the code and in the catalogue. The build puts a number in its place in the code, and
// sends the catalogue as a list.
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { ENGLISH } from "./catalogue.js";

/** Resolves to the key of each id, which is its place in the English catalogue. */
export async function readKeys(root) {
  const english = JSON.parse(await readFile(join(root, "messages", `${ENGLISH}.json`), "utf8"));
  return new Map(Object.keys(english).map((id, index) => [id, String(index)]));
}

/** Replaces each id that is written out whole, in double quotes. */
export const shortenIds = (root) => ({
  name: "shorten-ids",
  setup(build) {
    let keys;
    build.onStart(async () => {
      keys = await readKeys(root);
    });
    build.onLoad({ filter: /\.tsx?$/, namespace: "file" }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/(?<=")[\w.-]+(?=")/g, (text) => keys.get(text) ?? text),
      loader: extname(path).slice(1),
    }));
  },
});
