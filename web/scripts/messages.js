// Checks the catalogues, and writes the types by which tsc checks every id and its arguments.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { argumentsOf, ENGLISH, idsIn, readCatalogues } from "./catalogue.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const TYPES = { number: "number", choice: "string | boolean", value: "Value" };

const english = (await readCatalogues(root))[ENGLISH];

function declare([id, parts]) {
  const fields = Object.entries(argumentsOf(parts)).map(([name, kind]) => `${name}: ${TYPES[kind]}`);
  return `  "${id}": [${fields.length ? `values: { ${fields.join("; ")} }` : ""}];`;
}

await writeFile(
  join(root, "src", "i18n", "arguments.gen.ts"),
  `// Code generated from messages/en.json by \`npm run messages\`. DO NOT EDIT.
export interface Arguments<Value> {
${Object.entries(english).map(declare).join("\n")}
}
`,
);

const sources = (await readdir(join(root, "src"), { recursive: true })).filter((name) =>
  /(?<!\.gen)\.tsx?$/.test(name),
);
const code = await Promise.all(sources.map((name) => readFile(join(root, "src", name), "utf8")));
const used = new Set(idsIn(code.join("\n"), english));
const unused = Object.keys(english).filter((id) => !used.has(id));
if (unused.length) throw new Error(`These messages are not used: ${unused.join(", ")}`);
