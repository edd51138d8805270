import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { Problem } from "../ui/states";

interface RenameFormProps {
  label: string;
  name: string;
  required?: boolean;
  onRename(name: string): Promise<unknown>;
}

export function RenameForm({ label, name, required, onRename }: RenameFormProps) {
  const [text, setText] = useState(name);
  const action = useAction();
  return (
    <Form class="rename" onSubmit={() => action.run(() => onRename(text.trim()))}>
      <TextField label={label} required={required} value={text} onChange={setText} />
      <Button unavailable={text.trim() === name}>{t("roster.rename")}</Button>
      <Problem refusal={action.refusal} />
    </Form>
  );
}
