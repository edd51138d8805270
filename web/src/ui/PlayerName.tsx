import { t } from "../i18n/messages";
import type { Player } from "../protocol.gen";
import { profilePath } from "../state/router";
import { Icon } from "./Icon";

/** Says in a word or a shape what kind of player this is, since a guest may take any name. */
export function PlayerKind({ player }: { player: Player }) {
  if (player.program) return <span class="kind">{t("player.program")}</span>;
  if (!player.account) return <span class="kind">{t(player.bot ? "player.bot" : "player.guest")}</span>;
  return (
    <span class="kind account" role="img" aria-label={t("player.account")} title={t("player.hasAccount")}>
      <Icon name="shield" />
    </span>
  );
}

/** A name with its kind, which stays in view however long the name is. A bot has no profile to link to. */
export function PlayerName({ player, linked }: { player: Player; linked?: boolean }) {
  const name = <bdi>{player.name}</bdi>;
  return (
    <span class="player-name">
      {linked && !player.bot ? <a href={profilePath(player.id)}>{name}</a> : name} <PlayerKind player={player} />
    </span>
  );
}
