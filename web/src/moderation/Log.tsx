import { useState } from "preact/hooks";
import { formatDate, sideBySide } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import { useRemote } from "../net/useRemote";
import type { Action } from "../protocol.gen";
import { Button } from "../ui/Button";
import { Awaiting } from "../ui/states";
import { moderationApi } from "./moderationApi";

export function Log() {
  return (
    <>
      <div class="card">
        <LogPage cursor="" />
      </div>
      <small>{t("moderation.logKept")}</small>
    </>
  );
}

/** One page, and those after it once they are asked for. */
function LogPage({ cursor }: { cursor: string }) {
  const remote = useRemote(() => moderationApi.log(cursor));
  const [continued, setContinued] = useState(false);
  if (!remote.value) return <Awaiting remote={remote} />;
  const { actions, next } = remote.value;
  if (actions.length === 0) return <p class="muted">{t("moderation.emptyLog")}</p>;
  return (
    <>
      <ul class="lines">
        {actions.map((action) => (
          <LogEntry key={action.id} action={action} />
        ))}
      </ul>
      {next && continued && <LogPage cursor={next} />}
      {next && !continued && <Button onClick={() => setContinued(true)}>{t("moderation.older")}</Button>}
    </>
  );
}

const orErased = (name: string) => name || t("item.erasedPlayer");

function LogEntry({ action }: { action: Action }) {
  const when = formatDate(action.at, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  return (
    <li class="logged">
      <p>
        {rich("moderation.action", {
          kind: action.kind,
          name: <bdi>{orErased(action.name)}</bdi>,
          text: <bdi>{action.text || t("item.erasedName")}</bdi>,
        })}
      </p>
      <small>
        {sideBySide(
          action.by_host ? t("moderation.byHost") : t("moderation.by", { name: orErased(action.moderator) }),
          when,
        )}
      </small>
    </li>
  );
}
