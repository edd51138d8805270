import { t } from "../i18n/messages";
import type { Remote } from "../net/useRemote";
import { Button, LinkButton } from "../ui/Button";
import { AwaitingPage, EmptyHeap } from "../ui/states";

/** Stands in for a room that has not arrived, or that does not exist. */
export function NoRoom({ remote }: { remote: Remote<unknown> }) {
  if (remote.refusal?.code !== "not_found") return <AwaitingPage title={t("room.title")} remote={remote} />;
  return (
    <div class="narrow centered">
      <EmptyHeap />
      <h1>{t("room.missing")}</h1>
      <p class="muted">{remote.refusal.message}</p>
      <LinkButton tone="primary" href="/rooms">
        {t("rooms.enter")}
      </LinkButton>
    </div>
  );
}

export function OutOfRoom({ onRetry }: { onRetry(): void }) {
  return (
    <div class="narrow centered">
      <EmptyHeap />
      <h1>{t("room.out")}</h1>
      <p class="muted">{t("room.outText")}</p>
      <div class="row">
        <LinkButton tone="primary" href="/">
          {t("state.toLobby")}
        </LinkButton>
        <Button onClick={onRetry}>{t("state.retry")}</Button>
      </div>
    </div>
  );
}
