import { t } from "../i18n/messages";
import type { LapseCause, Seek } from "../protocol.gen";
import { dismiss } from "../state/agenda";
import { invitePath } from "../state/router";
import { declineChallenge, offer, withdraw } from "../state/seeks";
import { accept } from "../state/start";
import { Button, LinkButton } from "../ui/Button";
import { Entry } from "./Entry";

/** A challenge goes by its opponent's name. */
const headOf = (seek: Seek) =>
  seek.opponent
    ? { player: seek.opponent }
    : { player: seek.player, title: t(seek.private ? "myGames.invite" : "seeks.own") };

export function OwnSeekEntry({ seek }: { seek: Seek }) {
  const news = seek.opponent ? t("myGames.challenged") : seek.private ? undefined : t("seeks.waiting");
  return (
    <Entry {...headOf(seek)} news={news} terms={seek}>
      {(run) =>
        seek.private && !seek.opponent ? (
          <LinkButton href={invitePath(seek.id)}>{t("myGames.showInvite")}</LinkButton>
        ) : (
          <Button onClick={() => run(() => withdraw(seek.id))}>{t("seeks.withdraw")}</Button>
        )
      }
    </Entry>
  );
}

export function LapseEntry({ seek, cause }: { seek: Seek; cause: LapseCause }) {
  return (
    <Entry {...headOf(seek)} news={t("myGames.lapsed", { cause })} terms={seek}>
      {(run) => (
        <>
          {!seek.private && <Button onClick={() => run(() => offer(seek))}>{t("myGames.offerAgain")}</Button>}
          <Button icon="close" label={t("notice.dismiss")} tone="quiet" onClick={() => dismiss({ seek_id: seek.id })} />
        </>
      )}
    </Entry>
  );
}

export function ChallengeEntry({ seek }: { seek: Seek }) {
  return (
    <Entry player={seek.player} linked news={t("myGames.challenges")} terms={seek}>
      {(run) => (
        <>
          <Button tone="primary" onClick={() => run(() => accept(seek.id))}>
            {t("rematch.accept")}
          </Button>
          <Button onClick={() => run(() => declineChallenge(seek.id))}>{t("rematch.decline")}</Button>
          <LinkButton icon="next" tone="quiet" label={t("myGames.showChallenge")} href={invitePath(seek.id)} />
        </>
      )}
    </Entry>
  );
}
