import { otherSeat } from "../game/seats";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Game } from "../protocol.gen";
import { Button } from "../ui/Button";
import { Problem } from "../ui/states";
import { asChosen, begin, starter } from "./sitting";

/** The same game with the other one starting. Heaps that were dealt are dealt anew. */
export function LocalRematch({ start }: { start: Game }) {
  const action = useAction();
  return (
    <>
      <Button icon="again" onClick={() => action.run(() => begin(asChosen(start), otherSeat(starter())))}>
        {t("rematch.offer")}
      </Button>
      <Problem refusal={action.refusal} />
    </>
  );
}
