import { useMemo } from "preact/hooks";
import { Challenge } from "../coach/Challenge";
import { formatDate } from "../i18n/formats";
import { t } from "../i18n/messages";
import { useRemote } from "../net/useRemote";
import { useProgress } from "../state/progress";
import { visible } from "../state/visibility";
import { LinkButton } from "../ui/Button";
import { AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Head } from "./Head";
import { puzzleApi, reporting } from "./puzzleApi";

const ATTEMPTS = { solved: "puzzle.solved", missed: "puzzle.missed" } as const;

/** The date where the player is, as 2026-01-31. */
function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function DailyPuzzle() {
  useTitle(t("puzzle.daily"));
  // Midnight takes no puzzle from under the player's eyes. The next comes when they return to the tab.
  const date = useMemo(localDate, [visible.value]);
  const remote = useRemote(() => puzzleApi.daily(date), date);
  const attempt = useProgress().latest?.daily[date];
  const puzzle = remote.value;
  if (!puzzle) return <AwaitingPage title={t("puzzle.daily")} remote={remote} />;

  const day = formatDate(date, { day: "numeric", month: "long", timeZone: "UTC" });
  return (
    <Challenge
      key={date}
      game={puzzle.game}
      head={<Head title={t("puzzle.daily")} puzzle={puzzle} tags={[day, attempt && t(ATTEMPTS[attempt])]} />}
      praise={t("puzzle.tomorrow")}
      {...reporting("daily", date)}
      next={
        <LinkButton tone="primary" href="/puzzles">
          {t("puzzle.more")}
        </LinkButton>
      }
    />
  );
}
