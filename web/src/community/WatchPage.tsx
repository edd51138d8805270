import { Miniature } from "../board/Miniature";
import { describeRating } from "../game/rating";
import { describeClock, titleOf } from "../game/words";
import { sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { usePolled } from "../net/usePolled";
import type { Match } from "../protocol.gen";
import { matchPath } from "../state/router";
import { PlayerName } from "../ui/PlayerName";
import { Awaiting } from "../ui/states";
import { CommunityFrame, Vacant } from "./CommunityFrame";

const REFRESH_MS = 3_000;

export function WatchPage() {
  return (
    <CommunityFrame title={t("watch.title")}>
      <LiveMatches />
    </CommunityFrame>
  );
}

function LiveMatches() {
  const remote = usePolled(api.liveMatches, REFRESH_MS);
  const matches = remote.latest?.matches;

  return (
    <>
      {!matches && <Awaiting remote={remote} />}
      {matches?.length === 0 && <Vacant title={t("watch.emptyTitle")}>{t("watch.emptyText")}</Vacant>}
      {matches && matches.length > 0 && (
        <ul class="tiles live-matches">
          {matches.map((match) => (
            <LiveTile key={match.id} match={match} />
          ))}
        </ul>
      )}
    </>
  );
}

function LiveTile({ match }: { match: Match }) {
  return (
    <li>
      <a class="tile" href={matchPath(match.id)}>
        <div class="felt">
          <Miniature heaps={match.heaps} rules={match.rules} codes={match.game.codes} />
        </div>
        {match.players.map((player) => (
          <strong key={player.id} class="contender">
            <PlayerName player={player} />
            {player.rating && <small>{describeRating(player.rating)}</small>}
          </strong>
        ))}
        <small>
          {sideBySide(
            match.rated ? t("watch.rated", { game: titleOf(match.rules) }) : titleOf(match.rules),
            describeClock(match.clock),
            t("watch.move", { number: match.moves.length + 1 }),
          )}
        </small>
      </a>
    </li>
  );
}
