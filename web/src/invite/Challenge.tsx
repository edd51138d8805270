import { rich, t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Player, Seek } from "../protocol.gen";
import { profilePath } from "../state/router";
import { declineChallenge } from "../state/seeks";
import { me } from "../state/session";
import { accept } from "../state/start";
import { Button } from "../ui/Button";
import { PlayerKind } from "../ui/PlayerName";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { AwaitingAnswer, leaveForLobby } from "./AwaitingAnswer";
import { BlockButton } from "./BlockButton";
import { ChallengesFrom } from "./ChallengesFrom";

const named = (player: Player) => ({
  name: (
    <>
      <a href={profilePath(player.id)}>
        <bdi>{player.name}</bdi>
      </a>{" "}
      <PlayerKind player={player} />
    </>
  ),
});

/** A challenge as its maker, its opponent or anyone else sees it. */
export function Challenge({ seek, opponent }: { seek: Seek; opponent: Player }) {
  useTitle(t("opponents.challenge"));
  const action = useAction();
  if (seek.player.id === me.value?.id) {
    return (
      <>
        <h1>{rich("invite.youChallenge", named(opponent))}</h1>
        <p class="muted">{t(seek.clock ? "invite.keepOpen" : "invite.lasts")}</p>
        <ChallengesFrom player={opponent} />
        <AwaitingAnswer seek={seek} />
      </>
    );
  }
  if (opponent.id !== me.value?.id) return <h1>{t("invite.notYours")}</h1>;
  return (
    <>
      <h1>{rich("invite.challengesYou", named(seek.player))}</h1>
      <Problem refusal={action.refusal} />
      <Button
        tone="primary"
        unavailable={action.busy}
        onClick={() => action.run(() => accept(seek.id, { replace: true }))}
      >
        {t("invite.accept")}
      </Button>
      <div class="actions">
        <Button onClick={() => action.run(() => declineChallenge(seek.id).then(leaveForLobby))}>
          {t("rematch.decline")}
        </Button>
        <BlockButton player={seek.player} onBlocked={leaveForLobby} />
      </div>
    </>
  );
}
