import type { ComponentChild } from "preact";
import { RematchEntry, ResultEntry, RunningEntry, timeToMove } from "../entries/MatchEntries";
import { ChallengeEntry, LapseEntry, OwnSeekEntry } from "../entries/SeekEntries";
import { againstBot } from "../game/seats";
import { t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { NotifySwitch } from "../shell/NotifySwitch";
import { agenda } from "../state/agenda";
import { asksRematch, isMyTurn, myRunningMatches } from "../state/matches";
import { missedResults } from "../state/results";
import { lapsedSeeks, myPublicSeeks } from "../state/seeks";
import { classes } from "../ui/classes";
import { NOTICING_MS, useSettling } from "../ui/useSettling";

/** More than one beyond these are folded away, so that the ways to play stay near. */
const MOST_SHOWN = 3;

const running = (match: Match) => <RunningEntry key={match.id} match={match} />;
const rematch = (match: Match) => <RematchEntry key={`${match.id} rematch`} match={match} />;

/** A running clock comes before any deadline. */
const bySoonest = (a: Match, b: Match) => (timeToMove(a) ?? 0) - (timeToMove(b) ?? 0);

/** All that one has going, with what waits for oneself first. Nothing is shown where there is nothing. */
export function MyGames() {
  const { challenges, rematches, seeks } = agenda.value;
  const people = myRunningMatches.value.filter((match) => !againstBot(match)).sort(bySoonest);
  const bots = myRunningMatches.value.filter(againstBot).map(running);
  const pressing = [
    ...people.filter(isMyTurn).map(running),
    ...myPublicSeeks.value.map((seek) => <OwnSeekEntry key={seek.id} seek={seek} />),
  ];
  const entries = [
    ...pressing,
    ...challenges.map((seek) => <ChallengeEntry key={seek.id} seek={seek} />),
    ...rematches.filter(asksRematch).map(rematch),
    ...lapsedSeeks.value.map((lapse) => <LapseEntry key={lapse.seek.id} {...lapse} />),
    ...missedResults.value.map((match) => <ResultEntry key={`${match.id} result`} match={match} />),
    ...people.filter((match) => !isMyTurn(match)).map(running),
    ...rematches.filter((match) => !asksRematch(match)).map(rematch),
    ...seeks.filter((seek) => seek.private).map((seek) => <OwnSeekEntry key={seek.id} seek={seek} />),
  ];
  // A press that was meant for what stood here a moment ago must accept nothing.
  const settling = useSettling(NOTICING_MS, entries.map(({ key }) => key).join());
  if (entries.length + bots.length === 0) return null;

  const awaitsPeople = people.length + seeks.length > 0;
  const lone = entries.length === 0 && bots.length === 1;
  const room = Math.max(MOST_SHOWN, pressing.length);
  const shown = lone ? bots : entries.length > room + 1 ? entries.slice(0, room) : entries;
  const more = entries.slice(shown.length);
  return (
    <section class={classes("card stack tight my-games", settling && "settling")} aria-labelledby="my-games">
      <div class="spread compact">
        <h2 id="my-games">{t("myGames.title")}</h2>
        {awaitsPeople && <NotifySwitch />}
      </div>
      {shown.length > 0 && <ul class="entries">{shown}</ul>}
      {more.length > 0 && <Fold summary={t("myGames.more", { count: more.length })} entries={more} />}
      {bots.length > 0 && !lone && <Fold summary={t("myGames.bots", { count: bots.length })} entries={bots} />}
    </section>
  );
}

function Fold({ summary, entries }: { summary: string; entries: ComponentChild[] }) {
  return (
    <details>
      <summary>{summary}</summary>
      <ul class="entries">{entries}</ul>
    </details>
  );
}
