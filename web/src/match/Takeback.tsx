import { useState } from "preact/hooks";
import { seatAt } from "../game/seats";
import { t } from "../i18n/messages";
import { untilAnswered } from "../net/untilAnswered";
import { useAction } from "../net/useAction";
import type { Match } from "../protocol.gen";
import { mySeat } from "../state/matches";
import { act } from "../state/session";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { playSound } from "../ui/sound";
import { useOnRise } from "../ui/useOnRise";
import { NOTICING_MS, useSettling } from "../ui/useSettling";

/** Asks to take back one's last move, or answers the opponent's request. It stays within one row, so the board never shifts. */
export function Takeback({ match }: { match: Match }) {
  const action = useAction();
  const { id: match_id, moves, takebacks, takeback_request: asked, takeback_declined: declined } = match;
  const seat = mySeat(match) ?? 0;
  const isMine = (ply?: number) => ply !== undefined && seatAt(ply) === seat;
  const ownLast = [moves.length - 1, moves.length - 2].find((ply) => ply >= 0 && isMine(ply));
  const incoming = asked !== undefined && !isMine(asked);
  const settling = useSettling(NOTICING_MS, incoming);
  useOnRise(incoming, () => playSound("start"));

  const [undoneTo, setUndoneTo] = useState<number>();
  useOnRise(takebacks, () => setUndoneTo(moves.length));

  const send = (ply?: number) =>
    action.run(() => untilAnswered(() => act({ type: "takeback", match_id, ply, takebacks })));
  const drop = () => action.run(() => untilAnswered(() => act({ type: "decline", match_id })));

  function news() {
    if (incoming) return t("takeback.asked", { move: moves[asked] ?? "" });
    if (isMine(asked)) return t("takeback.waiting");
    // A stale request has been overtaken by something that the board shows.
    if (action.refusal && action.refusal.code !== "stale_ply") return action.refusal.message;
    if (isMine(declined)) return t("takeback.declined");
    if (undoneTo === moves.length) return t("takeback.done");
    return match.takebacks_left?.[seat] === 0 && t("takeback.usedUp");
  }

  const said = news() || "";
  // One button changes its words, so that the keyboard's focus stays on it.
  return (
    <div class={classes("takeback", settling && "settling")}>
      {asked === undefined ? (
        <Button
          icon="undo"
          unavailable={ownLast === undefined || !match.takebacks_left?.[seat]}
          onClick={() => send(ownLast)}
        >
          {t("takeback.ask")}
        </Button>
      ) : (
        <Button onClick={drop}>{incoming ? t("takeback.decline") : t("takeback.withdraw")}</Button>
      )}
      {incoming && (
        <Button tone="primary" onClick={() => send(asked)}>
          {t("takeback.allow")}
        </Button>
      )}
      <p role="status">
        <span key={said}>{said}</span>
      </p>
    </div>
  );
}
