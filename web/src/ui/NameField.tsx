import { loadPart } from "../delivery/parts";
import { useRemote } from "../net/useRemote";
import { allowsOnlyGeneratedNames } from "../state/site";
import { TextField, type TextProps } from "./fields";
import { Awaiting } from "./states";

/** Asks for a name that others will read: as text, or as a choice on a site that allows only generated ones. */
export function NameField(props: TextProps) {
  return allowsOnlyGeneratedNames() ? <NameChoice {...props} /> : <TextField {...props} />;
}

function NameChoice(props: TextProps) {
  const remote = useRemote(() => loadPart("GeneratedNames", () => import("./GeneratedNames")));
  return remote.value ? <remote.value.GeneratedNames {...props} /> : <Awaiting remote={remote} />;
}
