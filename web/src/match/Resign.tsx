import { useState } from "preact/hooks";
import { rich, t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { opponentIn } from "../state/matches";
import { act } from "../state/session";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";

export function Resign({ match }: { match: Match }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon="flag" tone="quiet" onClick={() => setAsking(true)}>
        {t("resign.button")}
      </Button>
      {asking && (
        <Confirm
          question={t("resign.question")}
          yes={t("resign.yes")}
          no={t("resign.no")}
          onConfirm={() => act({ type: "resign", match_id: match.id })}
          onClose={() => setAsking(false)}
        >
          <p>
            {rich(match.set?.number === 1 ? "resign.warningInSet" : "resign.warning", {
              name: <bdi>{opponentIn(match).name}</bdi>,
            })}
          </p>
        </Confirm>
      )}
    </>
  );
}
