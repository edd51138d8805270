import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { Problem } from "../ui/states";
import { canNotify, notifying, switchNotifications } from "./notifications";

export function NotifySwitch() {
  const action = useAction();
  if (!canNotify) return null;
  return (
    <>
      <Button icon="bell" tone="quiet" onClick={() => action.run(switchNotifications)}>
        {t(notifying() ? "notify.stop" : "notify.start")}
      </Button>
      <Problem refusal={action.refusal} />
    </>
  );
}
