import { EndCard } from "../board/EndCard";
import { t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { mySeat, opponentIn } from "../state/matches";
import { discovering, liveRooms } from "../state/rooms";
import { matchPath, withParam } from "../state/router";
import { LinkButton } from "../ui/Button";
import { Loading } from "../ui/states";
import { PlayAgain } from "./PlayAgain";
import { describeResult, describeSecondMatch } from "./result";
import { NewRatings, SetReviews } from "./SetResult";
import { describeSetResult, winsAfter } from "./score";

export function ResultCard({ match }: { match: Match }) {
  const { headline, cause } = describeResult(match) ?? {};
  const won = match.result?.winner === mySeat(match);
  const endedSet = match.set?.number === 2 ? match.set : undefined;
  const next = liveRooms.value[match.room_id ?? ""]?.next;
  const duelGoesOn = next?.step === "break" && next.match === 2 && next.opponent === opponentIn(match).name;

  return (
    <EndCard headline={endedSet ? describeSetResult(match, winsAfter(match, endedSet.score)) : headline} won={won}>
      <p class="muted">{endedSet ? `${describeSecondMatch(match)} ${cause}` : cause}</p>
      {duelGoesOn && <Loading>{t("set.secondSoon")}</Loading>}
      {endedSet && <NewRatings match={match} />}
      {match.set?.number === 1 ? (
        <Interval secondId={match.next_id} />
      ) : (
        <>
          <div class="actions">
            {endedSet && !discovering.value && <SetReviews ids={endedSet.match_ids} />}
            {!endedSet && match.moves.length > 0 && !match.room_id && !discovering.value && (
              <LinkButton icon="search" tone="primary" href={withParam("move", "")}>
                {t("result.review")}
              </LinkButton>
            )}
          </div>
          <div class="actions">
            <PlayAgain match={match} />
          </div>
        </>
      )}
    </EndCard>
  );
}

/** What stands between the two matches of a set. */
function Interval({ secondId }: { secondId?: string }) {
  return (
    <>
      {secondId ? (
        <LinkButton tone="primary" href={matchPath(secondId)}>
          {t("set.goToSecond")}
        </LinkButton>
      ) : (
        <Loading>{t("set.secondSoon")}</Loading>
      )}
      <small>{t("set.explanation")}</small>
    </>
  );
}
