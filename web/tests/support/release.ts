import { execFile } from "node:child_process";
import { cp, mkdtemp, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { scratch } from "./server";

const run = promisify(execFile);
const web = fileURLToPath(new URL("../..", import.meta.url));

/** Copies the page's source to a folder where it can be changed and built. */
export async function copySource(): Promise<string> {
  const copy = await mkdtemp(scratch("source-"));
  for (const name of ["messages", "public", "scripts", "src", "package.json", "tsconfig.json"]) {
    await cp(join(web, name), join(copy, name), { recursive: true });
  }
  await symlink(join(web, "node_modules"), join(copy, "node_modules"));
  return copy;
}

export const runScript = (copy: string, name: string) => run(process.execPath, [join(copy, "scripts", name)]);

/** Writes a language's catalogue into a copy, as the English with some changes. An undefined text is left out. */
export async function writeCatalogue(copy: string, language: string, changes: Record<string, string | undefined>) {
  const english = JSON.parse(await readFile(join(web, "messages", "en.json"), "utf8"));
  await writeFile(join(copy, "messages", `${language}.json`), JSON.stringify({ ...english, ...changes }));
}

/** Builds a server in which every script has another name, and which also speaks a little Persian. */
export async function buildNextRelease(): Promise<string> {
  const copy = await copySource();
  const start = join(copy, "src", "start.tsx");
  await writeFile(start, `${await readFile(start, "utf8")}document.body.dataset.release = "next";`);
  await writeCatalogue(copy, "fa", { "learn.steps": "{count, number} گام" });
  await runScript(copy, "build.js");

  // Go's overlay swaps the files that are embedded, and leaves dist as it is.
  const replacements: Record<string, string> = {};
  for (const name of await readdir(join(web, "dist", "assets"))) replacements[join(web, "dist", "assets", name)] = "";
  const assets = (await readdir(join(copy, "dist", "assets"))).map((name) => join("assets", name));
  for (const name of ["index.html", ...assets]) replacements[join(web, "dist", name)] = join(copy, "dist", name);
  const [overlay, program] = [join(copy, "overlay.json"), join(copy, "nimhall")];
  await writeFile(overlay, JSON.stringify({ Replace: replacements }));
  await run("go", ["build", "-overlay", overlay, "-o", program, "./cmd/nimhall"], { cwd: join(web, "..") });
  return program;
}
