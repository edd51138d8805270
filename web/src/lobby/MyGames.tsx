import { t } from "../i18n/messages";
import { isMyTurn, myRunningMatches, opponentIn } from "../state/matches";
import { invitePath, matchPath } from "../state/router";
import { mySeeks } from "../state/seeks";
import { LinkButton } from "../ui/Button";
import { Entry } from "./Entry";

/** One's running matches and open invites. Nothing is shown where there are none. */
export function MyGames() {
  const matches = myRunningMatches.value;
  const invites = mySeeks.value.filter((seek) => seek.private);
  if (matches.length + invites.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="my-games">
      <h2 id="my-games">{t("myGames.title")}</h2>
      <ul class="entries">
        {matches.map((match) => (
          <Entry key={match.id} player={opponentIn(match)} terms={match}>
            <LinkButton href={matchPath(match.id)} tone={isMyTurn(match) ? "primary" : undefined}>
              {isMyTurn(match) ? t("status.yourMove") : t("myGames.open")}
            </LinkButton>
          </Entry>
        ))}
        {invites.map((seek) => (
          <Entry key={seek.id} player={seek.player} title={t("myGames.invite")} terms={seek}>
            <LinkButton href={invitePath(seek.id)}>{t("myGames.showInvite")}</LinkButton>
          </Entry>
        ))}
      </ul>
    </section>
  );
}
