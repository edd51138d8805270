import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { register, signIn } from "../state/account";
import { me } from "../state/session";
import { TextField } from "../ui/fields";
import { NameField } from "../ui/NameField";
import { Panel } from "./Panel";
import { useGuestStake } from "./useGuestStake";

export function SignInForm() {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const atStake = useGuestStake();
  return (
    <Panel title={t("signIn.title")} verb={t("signIn.submit")} primary onSubmit={() => signIn({ name, password })}>
      <TextField label={t("account.name")} required autocomplete="username" value={name} onChange={setName} />
      <TextField
        label={t("password.label")}
        required
        autocomplete="current-password"
        value={password}
        onChange={setPassword}
      />
      {atStake && <p class="callout">{t("signIn.guestWarning")}</p>}
    </Panel>
  );
}

export function RegisterForm() {
  const [typedName, setName] = useState<string>();
  const name = typedName ?? me.value?.name ?? "";
  const [password, setPassword] = useState("");
  return (
    <Panel
      title={t("register.title")}
      verb={t("register.submit")}
      primary
      onSubmit={() => register({ name, password })}
    >
      <NameField
        label={t("account.name")}
        help={me.value ? t("register.keeps") : undefined}
        required
        autocomplete="username"
        value={name}
        onChange={setName}
      />
      <TextField
        label={t("password.label")}
        help={t("password.help")}
        required
        autocomplete="new-password"
        value={password}
        onChange={setPassword}
      />
    </Panel>
  );
}
