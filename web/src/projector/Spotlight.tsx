import { useLayoutEffect, useState } from "preact/hooks";
import { WhyBoard } from "../coach/WhyBoard";
import { EntrantName } from "../contest/EntrantName";
import { namesIn } from "../game/seats";
import { VerdictSign } from "../game/VerdictSign";
import { describePosition, describeVerdict } from "../game/words";
import { rich, t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import { Stepper } from "../review/Stepper";
import { marksOf, StepStatus } from "../review/StepStatus";
import { follow, liveMatches } from "../state/matches";
import { Awaiting } from "../ui/states";

/** A finished match, to step through in front of the class. It opens at its turning point. */
export function Spotlight({ matchId }: { matchId: string }) {
  useLayoutEffect(() => follow(matchId), [matchId]);
  const match = liveMatches.value[matchId]?.match;
  const remote = useRemote(() => api.reviewOfMatch(matchId));
  const [chosenPly, setPly] = useState<number>();
  const review = remote.value;
  if (!review || !match) return <Awaiting remote={remote} />;

  const names = namesIn(match);
  const ply = chosenPly ?? review.turning_point ?? 0;
  const step = review.moves[ply];
  const missed = step?.verdict === "blunder" ? step.winning_moves[0] : undefined;
  return (
    <section class="spotlight" aria-labelledby="spotlight">
      <h2 id="spotlight">
        {rich("match.versus", {
          first: <EntrantName {...match.players[0]} />,
          second: <EntrantName {...match.players[1]} />,
        })}
      </h2>
      <WhyBoard
        rules={review.final.rules}
        start={review.game}
        moves={review.moves.slice(0, ply).map(({ move }) => move)}
        marks={marksOf(step, missed)}
        status={step ? <StepStatus step={step} names={names} missed={missed} /> : t("review.final")}
        controls={<Stepper step={ply} last={review.moves.length} onStep={setPly} />}
      />
      {step && (
        <p class="row spotlight-verdict">
          <VerdictSign verdict={step.verdict} />
          <strong aria-hidden="true">{describeVerdict(step.verdict)}</strong>
          <span class="tag">{describePosition(step.before)}</span>
        </p>
      )}
      <p key={ply}>{(step ?? review.final).reason.plain?.join(" ")}</p>
    </section>
  );
}
