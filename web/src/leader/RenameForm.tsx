import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { NameField } from "../ui/NameField";
import { Problem } from "../ui/states";

interface RenameFormProps {
  label: string;
  name: string;
  /** An entrant must have a name, and one that the site allows. A room need not. */
  ofEntrant?: boolean;
  onRename(name: string): Promise<unknown>;
}

export function RenameForm({ label, name, ofEntrant, onRename }: RenameFormProps) {
  const [text, setText] = useState(name);
  const action = useAction();
  const Field = ofEntrant ? NameField : TextField;
  return (
    <Form class="rename" onSubmit={() => action.run(() => onRename(text.trim()))}>
      <Field label={label} required={ofEntrant} value={text} onChange={setText} />
      <Button unavailable={text.trim() === name}>{t("roster.rename")}</Button>
      <Problem refusal={action.refusal} />
    </Form>
  );
}
