import { useState } from "preact/hooks";
import { seatAt } from "../game/seats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useAction } from "../net/useAction";
import type { Match } from "../protocol.gen";
import { mySeat, opponentIn } from "../state/matches";
import { act } from "../state/session";
import { playBot } from "../state/start";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Problem } from "../ui/states";

/** Starts a match against the same bot from the position before a ply. One that is still running is given up, after asking. */
export function TryAgain({ match, ply }: { match: Match; ply: number }) {
  const action = useAction();
  const [asking, setAsking] = useState(false);

  async function restart() {
    const { game } = await api.analysis(match.game, match.moves.slice(0, ply));
    const first = seatAt(ply) === mySeat(match) ? "me" : "them";
    await playBot({ game, first, clock: match.clock ?? undefined }, opponentIn(match).level);
    if (!match.result) await act({ type: "resign", match_id: match.id });
  }

  return (
    <>
      <Button icon="undo" onClick={() => (match.result ? action.run(restart) : setAsking(true))}>
        {t("again.fromHere")}
      </Button>
      <Problem refusal={action.refusal} />
      {asking && (
        <Confirm
          question={t("again.question")}
          yes={t("again.yes")}
          no={t("resign.no")}
          onConfirm={restart}
          onClose={() => setAsking(false)}
        >
          <p>{t("again.warning")}</p>
        </Confirm>
      )}
    </>
  );
}
