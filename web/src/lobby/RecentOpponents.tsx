import { t } from "../i18n/messages";
import { agenda } from "../state/agenda";
import { useOpponents } from "../state/opponents";
import { challengePath } from "../state/router";
import { Avatar } from "../ui/Avatar";
import { LinkButton } from "../ui/Button";
import { PlayerName } from "../ui/PlayerName";

/** The people whom one has lately played, each a press away from a challenge. */
export function RecentOpponents() {
  const recent = useOpponents(agenda.value.running.length).latest?.recent ?? [];
  if (recent.length === 0) return null;
  return (
    <section class="stack tight recent-opponents" aria-labelledby="recent-opponents">
      <h2 id="recent-opponents">{t("opponents.recent")}</h2>
      <ul class="shelf">
        {recent.map((player) => (
          <li key={player.id} class="card opponent compact">
            <Avatar player={player} />
            <div class="entry-words">
              <strong>
                <PlayerName player={player} linked />
              </strong>
              <small>
                {player.online && <span class="presence" />}
                {t(player.private ? "player.private" : player.online ? "player.online" : "player.offline")}
              </small>
            </div>
            <LinkButton href={challengePath(player.id)} label={t("opponents.challengeName", { name: player.name })}>
              {t("opponents.challenge")}
            </LinkButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
