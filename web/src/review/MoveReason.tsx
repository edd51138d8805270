import { PlainReason } from "../coach/Why";
import { type Names, seatArguments, seatAt } from "../game/seats";
import { moveArguments } from "../game/words";
import { rich, t } from "../i18n/messages";
import type { Review, ReviewedMove } from "../protocol.gen";

/** Why a move has its verdict, in everyday words: how things stood before it, what it was, and how they stood after. */
export function MoveReason({ review, step, names }: { review: Review; step: ReviewedMove; names?: Names }) {
  const { seat, name } = seatArguments(seatAt(step.ply), names);
  const { reason: after } = review.moves[step.ply + 1] ?? review.final;
  const move = <span translate={false}>{step.move}</span>;
  return (
    <div key={step.ply} class="stack tight">
      <PlainReason reason={step.reason} />
      <p>
        <strong>{rich("review.took", { seat, name: <bdi>{name}</bdi>, ...moveArguments(step.move), move })}</strong>{" "}
        {step.changes_test && t("review.changesTest")}
      </p>
      {step.verdict !== "doomed" && <PlainReason reason={after} />}
    </div>
  );
}
