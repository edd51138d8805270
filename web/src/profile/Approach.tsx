import { t } from "../i18n/messages";
import { BlockButton } from "../invite/BlockButton";
import { useAction } from "../net/useAction";
import type { Player } from "../protocol.gen";
import { setBlocked, useOpponents } from "../state/opponents";
import { challengePath } from "../state/router";
import { me } from "../state/session";
import { hasPublicLobby } from "../state/site";
import { Button, LinkButton } from "../ui/Button";
import { Problem } from "../ui/states";

/** What one can do about another player. */
export function Approach({ player }: { player: Player }) {
  const opponents = useOpponents().latest;
  const blocked = opponents?.blocked.some(({ id }) => id === player.id);
  const openToStrangers = hasPublicLobby() && !player.private;
  const reachable = openToStrangers || opponents?.recent.some(({ id }) => id === player.id);
  const action = useAction();
  if (blocked) {
    return (
      <>
        <Button onClick={() => action.run(() => setBlocked(player.id, false))}>{t("block.undo")}</Button>
        <Problem refusal={action.refusal} />
      </>
    );
  }
  return (
    <>
      {reachable && (
        <LinkButton tone="primary" href={challengePath(player.id)}>
          {t("opponents.challenge")}
        </LinkButton>
      )}
      {me.value && <BlockButton player={player} />}
    </>
  );
}
