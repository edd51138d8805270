import type { ComponentChildren } from "preact";
import { languageHeader, refusalIn } from "../net/api";
import { offline } from "../net/refusal";
import { useAction } from "../net/useAction";
import { Button } from "./Button";
import { Problem } from "./states";

/** The browser needs the address until it has begun to save. */
const KEEP_MS = 60_000;

async function save(address: string): Promise<void> {
  const fail = () => Promise.reject(offline());
  const response = await fetch(address, { headers: languageHeader() }).catch(fail);
  if (!response.ok) throw (await refusalIn(response)) ?? offline();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(fail));
  link.download = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** Saves a file of the API. A plain link could not say why it was refused. */
export function Download({ address, children }: { address: string; children: ComponentChildren }) {
  const action = useAction();
  return (
    <>
      <Button icon="download" onClick={() => action.run(() => save(address))}>
        {children}
      </Button>
      <Problem refusal={action.refusal} />
    </>
  );
}
