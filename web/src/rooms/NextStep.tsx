import type { ComponentChildren } from "preact";
import { Countdown } from "../contest/Countdown";
import { EntrantName } from "../contest/EntrantName";
import { againstBot } from "../game/seats";
import { type LabelId, rich, t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Contest, Next } from "../protocol.gen";
import { useCatalog } from "../state/catalog";
import { myRunningMatches } from "../state/matches";
import type { LiveRoom } from "../state/rooms";
import { matchPath, navigate } from "../state/router";
import { playBot } from "../state/start";
import { usualBot } from "../state/usual";
import { Button, LinkButton } from "../ui/Button";
import { Dots, Problem } from "../ui/states";

const WAITS: Record<Exclude<Next["step"], "play" | "break">, [LabelId, LabelId]> = {
  opponent: ["next.opponent", "next.opponentLine"],
  round: ["next.round", "next.roundLine"],
  bye: ["next.bye", "next.byeLine"],
  resume: ["next.resume", "next.resumeLine"],
  results: ["next.results", "next.resultsLine"],
  next_contest: ["next.late", "next.lateLine"],
  contest: ["next.contest", "next.contestLine"],
};

function wording({ next, contest, room }: LiveRoom): [ComponentChildren, string] {
  const { step = "contest", opponent, match = 1 } = next ?? {};
  if (step === "play" || step === "break") {
    const name = <EntrantName name={opponent} program={next?.opponent_program} />;
    return [rich(step === "play" ? "next.play" : "next.break", { name }), t("next.duelLine", { number: match })];
  }
  const own = contest?.standings.find((placing) => placing.entrant_id === room.entrant_id);
  if (step === "contest" && own)
    return [t("next.placed", { rank: own.rank, points: own.points }), t("next.placedLine")];
  if (step === "bye" && contest?.format === "swiss") return [t("next.bye"), t("next.swissByeLine")];
  const [headline, line] = WAITS[step];
  return [t(headline), t(line)];
}

/** Tells an entrant whom they play, when, or why they wait. */
export function NextStep({ live }: { live: LiveRoom }) {
  const { next, contest } = live;
  const [headline, line] = wording(live);
  return (
    <section class="next-step felt rimmed centered" aria-label={t("next.label")}>
      {next?.in_ms ? <Countdown ms={next.in_ms} heardAt={live.heardAt} /> : <Dots />}
      <div class="stack tight" role="status">
        <h2>{headline}</h2>
        <p class="muted">{line}</p>
      </div>
      {next?.match_id && (
        <LinkButton tone="primary" href={matchPath(next.match_id)}>
          {t("next.toMatch")}
        </LinkButton>
      )}
      {next?.step === "opponent" && contest && <BotMeanwhile contest={contest} />}
      {contest && contest.state !== "over" && (
        <p class="next-rules">
          {contest.rules.move} <strong>{contest.rules.goal}</strong>
        </p>
      )}
    </section>
  );
}

/** A match that a duel cut short is taken up again, so that they do not pile up. */
function BotMeanwhile({ contest: { game, chart, rules } }: { contest: Contest }) {
  const action = useAction();
  const catalog = useCatalog().value;

  async function play() {
    const begun = myRunningMatches.value.find((match) => againstBot(match) && match.rules.name === rules.name);
    if (begun) return navigate(matchPath(begun.id));
    const heaps = chart?.[Math.floor(Math.random() * chart.length)]?.heaps ?? game.heaps;
    await playBot({ game: { ...game, heaps }, first: "me" }, catalog && usualBot(catalog)?.level);
  }

  return (
    <>
      <Button icon="bot" tone="primary" onClick={() => action.run(play)}>
        {t("pool.botMeanwhile")}
      </Button>
      <Problem refusal={action.refusal} />
    </>
  );
}
