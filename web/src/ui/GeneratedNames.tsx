import { useEffect, useId, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import { Button } from "./Button";
import type { TextProps } from "./fields";
import { Awaiting } from "./states";

const OFFERED = 6;

/** Offers a few of the names that the site makes up. */
export function GeneratedNames({ label, help, value, onChange, autocomplete }: TextProps) {
  const group = useId();
  const remote = useRemote(api.names);
  const suggested = remote.latest?.names ?? [];
  // The name with which the list began stays on it, so that nothing moves when another is chosen.
  const [kept, keep] = useState(value);
  const first = suggested.includes(value) ? kept : value;
  const names = [...new Set([first, ...suggested])].filter(Boolean).slice(0, OFFERED);

  useEffect(() => {
    if (!value && suggested[0]) onChange(suggested[0]);
  }, [value, suggested[0]]);

  function showOthers() {
    keep(value);
    remote.retry();
  }

  return (
    <fieldset class="field name-choice">
      <legend>{label}</legend>
      {/* Tells a password manager which login to save. */}
      {autocomplete === "username" && <input hidden readOnly autocomplete="username" value={value} />}
      <div class="chips">
        {names.map((name) => (
          <label key={name} class="chip">
            <input type="radio" name={group} checked={name === value} onChange={() => onChange(name)} />
            <bdi>{name}</bdi>
          </label>
        ))}
      </div>
      {(!remote.latest || remote.refusal) && <Awaiting remote={remote} />}
      <div class="spread compact">
        <small>{help}</small>
        <Button icon="again" tone="quiet" onClick={showOthers}>
          {t("name.others")}
        </Button>
      </div>
    </fieldset>
  );
}
