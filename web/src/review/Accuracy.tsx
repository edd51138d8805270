import { type Names, SEATS, seatName } from "../game/seats";
import { describeAccuracy } from "../game/words";
import { t } from "../i18n/messages";
import type { Review } from "../protocol.gen";
import { blundersOf } from "./Mistakes";
import { holderIn } from "./Summary";

export function Accuracy({ review, names }: { review: Review; names?: Names }) {
  return (
    <section class="card stack" aria-label={t("accuracy.title")}>
      <h2 class="eyebrow">{t("accuracy.title")}</h2>
      <ul class="accuracies">
        {SEATS.map((seat) => {
          const accuracy = review.accuracy[seat];
          return (
            <li key={seat}>
              <span class="display">{describeAccuracy(accuracy)}</span>
              <bdi>{seatName(seat, names)}</bdi>
              <small>
                {accuracy === null
                  ? t(seat === holderIn(review) ? "accuracy.unused" : "accuracy.none")
                  : t("accuracy.blunders", { count: blundersOf(review, seat).length })}
              </small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
