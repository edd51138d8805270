import { useState } from "preact/hooks";
import { Challenge } from "../coach/Challenge";
import { type Names, SEATS, type Seat, seatArguments, seatAt } from "../game/seats";
import { moveArguments } from "../game/words";
import { rich, t } from "../i18n/messages";
import type { Review } from "../protocol.gen";
import { withParam } from "../state/router";
import { Button, LinkButton } from "../ui/Button";
import { Finished } from "../ui/states";

export const blundersOf = (review: Review, seat: Seat) =>
  review.moves.filter(({ ply, verdict }) => verdict === "blunder" && seatAt(ply) === seat);

/** A player is offered their own mistakes, and anyone else those of either side. */
export function MistakeLinks({ review, names, ownSeat }: { review: Review; names?: Names; ownSeat?: Seat }) {
  return SEATS.filter((seat) => seat === (ownSeat ?? seat) && blundersOf(review, seat).length > 0).map((seat) => (
    <LinkButton
      key={seat}
      icon="target"
      tone={seat === ownSeat ? "primary" : undefined}
      href={withParam("mistakes", seat + 1)}
    >
      {seat === ownSeat ? (
        t("mistakes.own")
      ) : (
        <span>{rich("mistakes.replay", { ...seatArguments(seat, names), name: <bdi>{names?.[seat]}</bdi> })}</span>
      )}
    </LinkButton>
  ));
}

/** Sets each of one seat's blunders again, as a position to solve. */
export function Mistakes({ review, seat }: { review: Review; seat: Seat }) {
  const blunders = blundersOf(review, seat);
  const [index, setIndex] = useState(0);
  const blunder = blunders[index];
  const back = (
    <LinkButton href={withParam("mistakes", null)} tone={blunder ? "quiet" : "primary"}>
      {t("mistakes.back")}
    </LinkButton>
  );
  if (!blunder) return <Finished title={t("mistakes.finished")}>{back}</Finished>;

  return (
    <Challenge
      key={index}
      game={blunder.position}
      head={<h1>{t("mistakes.progress", { number: index + 1, count: blunders.length })}</h1>}
      task={t("mistakes.task", { number: blunder.ply + 1, ...moveArguments(blunder.move) })}
      next={
        <Button tone="primary" onClick={() => setIndex(index + 1)}>
          {t("coach.continue")}
        </Button>
      }
    >
      {back}
    </Challenge>
  );
}
