import { sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import { describeResult } from "../match/result";
import type { Match } from "../protocol.gen";
import { agenda, dismiss } from "../state/agenda";
import { asksRematch, isMyTurn, liveMatches, opponentIn } from "../state/matches";
import { matchPath } from "../state/router";
import { declineRematch, rematch } from "../state/start";
import { Button, LinkButton } from "../ui/Button";
import { Entry } from "./Entry";

const HOUR_MS = 3_600_000;

/** How long an untimed match will wait for its next move. */
export function timeToMove(match: Match): number | undefined {
  const { running, heardAt } = agenda.value;
  const deadline = running.find(({ id }) => id === match.id)?.deadline;
  if (!deadline) return undefined;
  const end =
    deadline.ply === match.moves.length
      ? heardAt + deadline.left_ms
      : (liveMatches.value[match.id]?.heardAt ?? heardAt) + deadline.limit_ms;
  return Math.max(0, end - performance.now());
}

function describeDeadline(match: Match): string | undefined {
  const left = timeToMove(match);
  if (left === undefined) return undefined;
  const you = isMyTurn(match);
  const hours = Math.floor(left / HOUR_MS);
  return hours >= 48
    ? t("myGames.days", { you, count: Math.round(hours / 24) })
    : t("myGames.hours", { you, count: hours });
}

export function RunningEntry({ match }: { match: Match }) {
  return (
    <Entry player={opponentIn(match)} news={describeDeadline(match)} terms={match}>
      {() => (
        <LinkButton href={matchPath(match.id)} tone={isMyTurn(match) ? "primary" : undefined}>
          {isMyTurn(match) ? t("status.yourMove") : t("myGames.open")}
        </LinkButton>
      )}
    </Entry>
  );
}

export function ResultEntry({ match }: { match: Match }) {
  const result = describeResult(match);
  return (
    <Entry player={opponentIn(match)} news={sideBySide(result?.headline, result?.cause)}>
      {() => (
        <>
          <LinkButton href={matchPath(match.id)}>{t("myGames.open")}</LinkButton>
          <Button
            icon="close"
            label={t("notice.dismiss")}
            tone="quiet"
            onClick={() => dismiss({ match_id: match.id })}
          />
        </>
      )}
    </Entry>
  );
}

export function RematchEntry({ match }: { match: Match }) {
  const asked = asksRematch(match);
  return (
    <Entry player={opponentIn(match)} news={t(asked ? "myGames.asksRematch" : "rematch.offered")} terms={match}>
      {(run) => (
        <>
          {asked && (
            <Button tone="primary" onClick={() => run(() => rematch(match))}>
              {t("rematch.accept")}
            </Button>
          )}
          <Button onClick={() => run(() => declineRematch(match))}>
            {t(asked ? "rematch.decline" : "seeks.withdraw")}
          </Button>
        </>
      )}
    </Entry>
  );
}
