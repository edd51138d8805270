import { type Names, seatAt, seatName } from "../game/seats";
import { t } from "../i18n/messages";
import type { Review } from "../protocol.gen";
import { classes } from "../ui/classes";

interface StripProps {
  review: Review;
  names?: Names;
  current: number;
  onSelect(ply: number): void;
}

/** Who held the win at the start and after each move: the first player above the line, the second below. */
export function Strip({ review, names, current, onSelect }: StripProps) {
  const { moves, turning_point: turn } = review;
  const holders = [
    seatAt((moves[0]?.before ?? review.final.outcome) === "N" ? 0 : 1),
    ...moves.map(({ ply, after }) => seatAt(after === "P" ? ply : ply + 1)),
  ];
  const story = turn === null ? t("strip.noTurn") : t("strip.turningPoint", { number: turn + 1 });

  return (
    <section class="card strip" aria-label={t("strip.title")}>
      <h2 class="eyebrow">{t("strip.title")}</h2>
      <small>{story}</small>
      <bdi class="strip-name seat-0">{seatName(0, names)}</bdi>
      <div class="strip-steps" aria-hidden="true">
        {holders.map((holder, played) => (
          // biome-ignore lint/a11y: the move list and the arrow keys go to the same steps
          <i
            key={played}
            class={classes(`seat-${holder}`, played - 1 === current && "current", played - 1 === turn && "turn")}
            title={played === 0 ? t("strip.start") : t("strip.afterMove", { number: played })}
            onClick={() => onSelect(Math.max(0, played - 1))}
          />
        ))}
      </div>
      <bdi class="strip-name seat-1">{seatName(1, names)}</bdi>
    </section>
  );
}
