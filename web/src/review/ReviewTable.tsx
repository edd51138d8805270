import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Table } from "../board/Table";
import { Mathematics, Why } from "../coach/Why";
import { WhyBoard } from "../coach/WhyBoard";
import { WinningMoves } from "../coach/WinningMoves";
import { analysisAddress } from "../game/gameText";
import { MoveList } from "../game/MoveList";
import { type Names, SEATS, type Seat, seatAt } from "../game/seats";
import { VerdictSign } from "../game/VerdictSign";
import { describePosition, describeVerdict } from "../game/words";
import { t } from "../i18n/messages";
import type { Review, Rules } from "../protocol.gen";
import { indexParam, navigate, withParam } from "../state/router";
import { LinkButton } from "../ui/Button";
import { Accuracy } from "./Accuracy";
import { MistakeLinks, Mistakes } from "./Mistakes";
import { MoveReason } from "./MoveReason";
import { Stepper } from "./Stepper";
import { marksOf, StepStatus } from "./StepStatus";
import { Strip } from "./Strip";
import { Summary } from "./Summary";

interface ReviewTableProps {
  review: Review;
  /** A match's own, which know the preset that its heaps were dealt for. */
  rules?: Rules;
  names?: Names;
  ownSeat?: Seat;
  title: string;
  subtitle?: string;
  /** Stands under the summary. */
  intro?: ComponentChildren;
  /** Stands beside the board, above the list of moves. */
  aside?: ComponentChildren;
  /** What else can be done from the position before a ply. */
  actionsAt?(ply: number): ComponentChildren;
  /** What can be done with the game as a whole. */
  children?: ComponentChildren;
}

/** Steps through a game. Each step is the position before a move, with that move on it; the last is the end. */
export function ReviewTable({
  review,
  rules = review.final.rules,
  names,
  ownSeat,
  title,
  subtitle,
  intro,
  aside,
  actionsAt,
  children,
}: ReviewTableProps) {
  const [chosen, setChosen] = useState("");
  const learner = indexParam("mistakes", SEATS.length);
  if (learner !== undefined) return <Mistakes review={review} seat={seatAt(learner)} />;

  const moves = review.moves.map(({ move }) => move);
  const ply = indexParam("move", moves.length + 1) ?? review.turning_point ?? 0;
  const goTo = (next: number) => navigate(withParam("move", next + 1), { replace: true });
  const step = review.moves[ply];
  const missed = step?.verdict === "blunder" ? step.winning_moves : [];
  const shown = missed.includes(chosen) ? chosen : missed[0];

  return (
    <Table
      head={
        <div class="stack tight">
          <h1>{title}</h1>
          <p>
            {subtitle} <Summary review={review} names={names} />
          </p>
          {intro}
        </div>
      }
      board={
        <WhyBoard
          rules={rules}
          start={review.game}
          moves={moves.slice(0, ply)}
          marks={marksOf(step, shown)}
          status={step ? <StepStatus step={step} names={names} missed={shown} /> : t("review.final")}
          controls={<Stepper step={ply} last={moves.length} onStep={goTo} />}
        />
      }
    >
      <Strip review={review} names={names} current={ply} onSelect={goTo} />
      <MistakeLinks review={review} names={names} ownSeat={ownSeat} />
      {step ? (
        <section class="card stack" aria-label={t("review.thisMove")}>
          <h2 class="row">
            <VerdictSign verdict={step.verdict} />
            <span aria-hidden="true">{describeVerdict(step.verdict)}</span>
            <span class="tag">{describePosition(step.before)}</span>
          </h2>
          <MoveReason review={review} step={step} names={names} />
          {shown && <WinningMoves moves={missed} truncated={step.truncated} shown={shown} onShow={setChosen} />}
          <Mathematics explanation={step.explanation} reason={step.reason} />
          <div class="actions">
            {actionsAt?.(ply)}
            <LinkButton icon="search" href={analysisAddress(review.game, moves.slice(0, ply))}>
              {t("review.analyse")}
            </LinkButton>
          </div>
        </section>
      ) : (
        <Why analysis={review.final} title={t("review.final")} />
      )}
      {aside}
      <Accuracy review={review} names={names} />
      <MoveList moves={moves} verdicts={review.moves.map(({ verdict }) => verdict)} current={ply} onSelect={goTo} />
      <div class="actions">{children}</div>
    </Table>
  );
}
