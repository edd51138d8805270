import type { Mark } from "../board/scene";
import { type Names, seatArguments, seatAt } from "../game/seats";
import { describeVerdict, moveArguments } from "../game/words";
import { rich, t } from "../i18n/messages";
import type { ReviewedMove, Verdict } from "../protocol.gen";

const MARKS: Record<Verdict, Mark["kind"]> = { winning: "winning", blunder: "blunder", doomed: "played" };

/** The move that was played, and a winning one that was missed. */
export function marksOf(step?: ReviewedMove, missed?: string): Mark[] {
  const marks: Mark[] = step ? [{ move: step.move, kind: MARKS[step.verdict] }] : [];
  return missed ? [...marks, { move: missed, kind: "winning" }] : marks;
}

/** Also the key to the marks on the board. */
export function StepStatus({ step, names, missed }: { step: ReviewedMove; names?: Names; missed?: string }) {
  const { seat, name } = seatArguments(seatAt(step.ply), names);
  return (
    <>
      {rich("review.step", { number: step.ply + 1, seat, name: <bdi>{name}</bdi> })}
      <span class="keys">
        <span class={`key ${MARKS[step.verdict]}`}> {t("review.played", moveArguments(step.move))}</span>
        <span class="visually-hidden"> {describeVerdict(step.verdict)}</span>
        {missed && <span class="key winning"> {t("review.missed", moveArguments(missed))}</span>}
      </span>
    </>
  );
}
