import { describeRating } from "../game/rating";
import { formatNumber, sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import { profilePath } from "../state/router";
import { me } from "../state/session";
import { Avatar } from "../ui/Avatar";
import { classes } from "../ui/classes";
import { PlayerName } from "../ui/PlayerName";
import { Awaiting } from "../ui/states";
import { CommunityFrame, Vacant } from "./CommunityFrame";
import { Listing } from "./Listing";

const PODIUM = 3;

export function LeaderboardPage() {
  const remote = useRemote(api.leaderboard);
  const players = remote.value?.players;
  return (
    <CommunityFrame title={t("leaderboard.title")}>
      {!players && <Awaiting remote={remote} />}
      {players?.length === 0 && <Vacant title={t("leaderboard.emptyTitle")}>{t("leaderboard.emptyText")}</Vacant>}
      {players && players.length > 0 && (
        <ol class="card lines">
          {players.map((player, index) => (
            <li key={player.id}>
              <a class="line" href={profilePath(player.id)}>
                <span class={classes("rank", index < PODIUM && "podium")}>{formatNumber(index + 1)}</span>
                <Avatar player={player} />
                <span class="entry-words">
                  <strong>
                    <PlayerName player={player} />
                  </strong>
                  <small>
                    {sideBySide(
                      player.id === me.value?.id && t("player.you"),
                      t("leaderboard.sets", { count: player.rating?.sets ?? 0 }),
                    )}
                  </small>
                </span>
                <span class="display">{player.rating && describeRating(player.rating)}</span>
              </a>
            </li>
          ))}
        </ol>
      )}
      <WayOn />
      <small>{t("rating.caveat")}</small>
    </CommunityFrame>
  );
}

/** What a place takes, and how far the reader has come. */
function WayOn() {
  const playerId = me.value?.id;
  const profile = useRemote(async () => (playerId ? api.profile(playerId) : undefined), playerId).value;
  return (
    <section class="card stack" aria-labelledby="way-on">
      <h2 id="way-on">{t("leaderboard.wayOn")}</h2>
      <p class="muted">{t("leaderboard.rule")}</p>
      {profile && <Listing profile={profile} />}
    </section>
  );
}
