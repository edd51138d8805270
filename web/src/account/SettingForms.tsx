import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { untilAnswered } from "../net/untilAnswered";
import { chooseName, me } from "../state/session";
import { TextField } from "../ui/fields";
import { NameField } from "../ui/NameField";
import { Panel } from "./Panel";

export function NameForm() {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? me.value?.name ?? "";
  const hasAccount = me.value?.account;

  async function save() {
    await chooseName(name.trim());
    setTyped(undefined);
  }

  return (
    <Panel
      title={hasAccount ? t("name.accountTitle") : t("name.guestTitle")}
      verb={t("name.save")}
      done={t("name.saved")}
      onSubmit={save}
    >
      <NameField
        label={t("name.label")}
        help={t(hasAccount ? "name.accountHelp" : "name.guestHelp")}
        required
        autocomplete="nickname"
        value={name}
        onChange={setTyped}
      />
    </Panel>
  );
}

export function PasswordForm({ name }: { name: string }) {
  const [current, setCurrent] = useState("");
  const [next, setNext] = useState("");

  async function save() {
    await untilAnswered(() => api.changePassword({ password: current, new_password: next }));
    setCurrent("");
    setNext("");
  }

  return (
    <Panel title={t("password.title")} verb={t("password.submit")} done={t("password.changed")} onSubmit={save}>
      {/* Tells a password manager which login to update. */}
      <input hidden readOnly autocomplete="username" value={name} />
      <TextField
        label={t("password.current")}
        required
        autocomplete="current-password"
        value={current}
        onChange={setCurrent}
      />
      <TextField
        label={t("password.new")}
        help={t("password.help")}
        required
        autocomplete="new-password"
        value={next}
        onChange={setNext}
      />
    </Panel>
  );
}
