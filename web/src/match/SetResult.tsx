import { SEATS } from "../game/seats";
import { formatNumber } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import type { Match, RatingChange } from "../protocol.gen";
import { mySeat } from "../state/matches";
import { matchPath } from "../state/router";
import { LinkButton } from "../ui/Button";
import { classes } from "../ui/classes";

export function RatingShift({ change: { before, after } }: { change: RatingChange }) {
  return (
    <span class={classes("shift", after > before && "up", after < before && "down")}>
      {after === before ? "±" : after > before ? "+" : "−"}
      {formatNumber(Math.abs(after - before))}
    </span>
  );
}

/** What a set did to one's rating, or for a spectator to both. It arrives a moment after the result. */
export function NewRatings({ match }: { match: Match }) {
  const own = mySeat(match);
  const changes = match.set?.changes;
  return (
    <div class="live-region new-ratings" role="status">
      {changes &&
        (own === undefined ? SEATS : [own]).map((seat) => (
          <p key={seat}>
            {rich("set.newRating", {
              you: seat === own,
              name: <bdi>{match.players[seat].name}</bdi>,
              rating: <strong>{formatNumber(changes[seat].after)}</strong>,
              change: <RatingShift change={changes[seat]} />,
            })}
          </p>
        ))}
    </div>
  );
}

/** Links to the reviews of a finished set's matches. */
export function SetReviews({ ids, except }: { ids: readonly string[]; except?: string }) {
  return ids.map(
    (id, index) =>
      id !== except && (
        <LinkButton key={id} tone={except ? undefined : "primary"} href={`${matchPath(id)}?move=`}>
          {t("set.review", { number: index + 1 })}
        </LinkButton>
      ),
  );
}
