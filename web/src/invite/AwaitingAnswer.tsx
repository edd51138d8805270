import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Seek } from "../protocol.gen";
import { NotifySwitch } from "../shell/NotifySwitch";
import { navigate } from "../state/router";
import { withdraw } from "../state/seeks";
import { Button } from "../ui/Button";
import { Loading, Problem } from "../ui/states";

export const leaveForLobby = () => navigate("/", { replace: true });

/** The foot of one's own invite or challenge. */
export function AwaitingAnswer({ seek }: { seek: Seek }) {
  const action = useAction();
  return (
    <>
      <Loading>{t(seek.opponent ? "invite.waitingForAnswer" : "invite.waiting")}</Loading>
      <Problem refusal={action.refusal} />
      <div class="actions">
        <Button tone="quiet" onClick={() => action.run(() => withdraw(seek.id).then(leaveForLobby))}>
          {t(seek.opponent ? "invite.withdrawChallenge" : "invite.withdraw")}
        </Button>
        <NotifySwitch />
      </div>
    </>
  );
}
