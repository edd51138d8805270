import { addMessages, t } from "../i18n/messages";
import { offline, Refusal } from "../net/refusal";
import type { Edition, PartContent } from "./edition";
import { addSheets } from "./sheets";

const TIMEOUT_MS = 30_000;

let parts: Edition["parts"] = {};

export function setParts(known: Edition["parts"]): void {
  parts = known;
}

async function download(address: string): Promise<string> {
  let response: Response;
  try {
    response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) return await response.text();
  } catch {
    throw offline();
  }
  throw response.status === 404 ? new Refusal({ code: "outdated", message: t("delivery.outdated") }) : offline();
}

/**
 * Loads a part with its messages and styles, or rejects with a Refusal. The scripts are first fetched into the browser's cache,
 * because an import does not tell why it failed, and goes on failing until the tab is reloaded.
 */
export async function loadPart<Module>(name: string, importIt: () => Promise<Module>): Promise<Module> {
  const files = parts[name];
  if (!files) throw new Error(`No module named ${name} is loaded on demand.`);
  const [content] = await Promise.all([download(files.content), ...files.scripts.map(download)]);
  try {
    const { messages, sheets }: PartContent = JSON.parse(content);
    addMessages(messages);
    addSheets(sheets);
    return await importIt();
  } catch (caught) {
    console.error(caught);
    throw new Refusal({ code: "damaged", message: t("delivery.damaged") });
  }
}
