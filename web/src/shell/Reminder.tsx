import { useState } from "preact/hooks";
import { rich, t } from "../i18n/messages";
import { address } from "../state/router";
import { lapsedSeeks } from "../state/seeks";
import { Button } from "../ui/Button";
import { calls } from "./calls";

/** The home page shows all of these itself. */
const reminders = () => [
  ...calls.value.map(({ key, path, kind, name }) => ({
    key,
    path,
    text: rich("notice.call", { kind, name: <bdi>{name}</bdi> }),
  })),
  ...lapsedSeeks.value.map(({ seek }) => ({ key: seek.id, path: "/", text: t("notice.lapsed") })),
];

/** Says that something waits for the player elsewhere. It has a place in the header, so it covers and shifts nothing. */
export function Reminder() {
  const [dismissed, setDismissed] = useState<string[]>([]);
  const { pathname } = address.value;
  const due = reminders().find(({ key, path }) => path !== pathname && !dismissed.includes(key));
  return (
    <div class="live-region reminder" aria-live="polite">
      {due && pathname !== "/" && (
        <>
          <a href={due.path}>{due.text}</a>
          <Button
            icon="close"
            label={t("notice.dismiss")}
            tone="quiet"
            onClick={() => setDismissed([...dismissed, due.key])}
          />
        </>
      )}
    </div>
  );
}
