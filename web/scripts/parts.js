// A part is a module that the page loads on demand, with import(). It is known by its file's name.
import { basename, extname, join } from "node:path";

const START = "src/start.tsx";
const NAMESPACE = "part";

/**
 * esbuild makes a file for each set of parts that share some code, which would scatter the entry bundle over dozens.
 * This has every part import all of the entry bundle, which therefore stays one file.
 */
export const keepEntryWhole = (root) => ({
  name: "keep-entry-whole",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" && basename(path) !== basename(START, extname(START))
        ? { namespace: NAMESPACE, path: basename(path), pluginData: { path, resolveDir } }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ pluginData: { path, resolveDir } }) => ({
      contents: `import ${JSON.stringify(join(root, START))}; export * from ${JSON.stringify(path)};`,
      resolveDir,
    }));
  },
});

/** Tells from esbuild's metafile which scripts the entry bundle and each part need, and the sources of those. */
export function findParts({ outputs }) {
  function withImports(output) {
    const imported = outputs[output].imports.filter(({ kind }) => kind === "import-statement");
    return [...new Set([output, ...imported.flatMap(({ path }) => withImports(path))])];
  }
  const describe = (scripts) => ({
    scripts: scripts.map((script) => `/assets/${basename(script)}`),
    sources: scripts.flatMap((script) => Object.keys(outputs[script].inputs)).filter((name) => name.startsWith("src/")),
  });

  const starts = Object.entries(outputs).map(([output, { entryPoint = "" }]) => ({ output, entryPoint }));
  const entry = withImports(starts.find(({ entryPoint }) => entryPoint === START).output);
  const parts = starts
    .filter(({ entryPoint }) => entryPoint.startsWith(`${NAMESPACE}:`))
    .map(({ output, entryPoint }) => ({
      name: entryPoint.slice(NAMESPACE.length + 1),
      ...describe(withImports(output).filter((script) => !entry.includes(script))),
    }));
  return { entry: describe(entry), parts: parts.sort((a, b) => (a.name < b.name ? -1 : 1)) };
}
