import { useEffect } from "preact/hooks";
import { Miniature } from "../board/Miniature";
import { titleOf } from "../game/words";
import { sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import { describeResult } from "../match/result";
import { api } from "../net/api";
import { usePolled } from "../net/usePolled";
import type { Match } from "../protocol.gen";
import { follow, liveMatches } from "../state/matches";
import { matchPath } from "../state/router";
import { PlayerName } from "../ui/PlayerName";

const REFRESH_MS = 10_000;

/** How many are playing in public, and their newest match move by move. Nothing is shown while there is none. */
export function LiveNow() {
  const list = usePolled(api.newestLiveMatch, REFRESH_MS).latest;
  const newest = list?.matches[0];
  if (!newest) return null;
  return (
    <section class="card live-now" aria-labelledby="live-now">
      <h2 id="live-now">
        <span class="presence" />
        <a href="/watch">{t("lobby.playing", { count: list.playing ?? 0 })}</a>
      </h2>
      <LiveMatch listed={newest} />
    </section>
  );
}

function LiveMatch({ listed }: { listed: Match }) {
  useEffect(() => follow(listed.id), [listed.id]);
  const match = liveMatches.value[listed.id]?.match ?? listed;
  const progress = describeResult(match)?.headline ?? t("watch.move", { number: match.moves.length + 1 });
  return (
    <a class="line" href={matchPath(match.id)}>
      <div class="felt">
        <Miniature heaps={match.heaps} rules={match.rules} codes={match.game.codes} />
      </div>
      <div class="entry-words">
        {match.players.map((player) => (
          <strong key={player.id}>
            <PlayerName player={player} />
          </strong>
        ))}
        <small>{sideBySide(titleOf(match.rules), progress)}</small>
      </div>
    </a>
  );
}
