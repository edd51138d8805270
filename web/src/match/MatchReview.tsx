import { againstBot, namesIn } from "../game/seats";
import { rich, t } from "../i18n/messages";
import { api, recordAddress } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Match } from "../protocol.gen";
import { ReviewTable } from "../review/ReviewTable";
import { mySeat } from "../state/matches";
import { Download } from "../ui/Download";
import { PlayerName } from "../ui/PlayerName";
import { AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { PlayAgain } from "./PlayAgain";
import { describeResult } from "./result";
import { NewRatings, SetReviews } from "./SetResult";
import { TableTalk } from "./TableTalk";
import { TryAgain } from "./TryAgain";

export function MatchReview({ match }: { match: Match }) {
  const names = namesIn(match);
  useTitle(t("review.tab", { first: names[0], second: names[1] }));
  const remote = useRemote(() => api.reviewOfMatch(match.id));
  const { headline = "", cause } = describeResult(match) ?? {};
  if (!remote.value) return <AwaitingPage title={headline} remote={remote} />;

  const seat = mySeat(match);
  const canRetry = seat !== undefined && againstBot(match);
  return (
    <ReviewTable
      review={remote.value}
      rules={match.rules}
      names={names}
      ownSeat={seat}
      title={headline}
      subtitle={cause}
      intro={<Aftermath match={match} />}
      aside={!againstBot(match) && <TableTalk match={match} />}
      actionsAt={(ply) => canRetry && <TryAgain match={match} ply={ply} />}
    >
      <Download address={recordAddress(match.id, false)}>{t("review.record")}</Download>
      <Download address={recordAddress(match.id, true)}>{t("review.annotated")}</Download>
    </ReviewTable>
  );
}

/** Who played, and the ways on. They head the page, where an offer of a rematch is seen without scrolling. */
function Aftermath({ match }: { match: Match }) {
  return (
    <>
      <p class="row versus">
        {rich("match.versus", {
          first: <PlayerName player={match.players[0]} linked={!match.room_id} />,
          second: <PlayerName player={match.players[1]} linked={!match.room_id} />,
        })}
      </p>
      <NewRatings match={match} />
      <div class="actions compact">
        {match.set && <SetReviews ids={match.set.match_ids} except={match.id} />}
        <PlayAgain match={match} />
      </div>
    </>
  );
}
