import { rich, t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Match } from "../protocol.gen";
import { asksRematch, mySeat, opponentIn } from "../state/matches";
import { declineRematch, rematch } from "../state/start";
import { Button } from "../ui/Button";
import { playSound } from "../ui/sound";
import { Loading, Problem } from "../ui/states";
import { useOnRise } from "../ui/useOnRise";

/** Offers, accepts or declines a rematch of one's own match. */
export function Rematch({ match }: { match: Match }) {
  const action = useAction();
  const offered = match.rematch_offer === mySeat(match);
  const asked = asksRematch(match);
  useOnRise(asked, () => playSound("start"));

  const agree = () => action.run(() => rematch(match));
  const decline = () => action.run(() => declineRematch(match));

  // One button changes its words, so that the keyboard's focus stays on it.
  return (
    <>
      <div class="live-region rematch-news" role="status">
        {asked && <p class="callout">{rich("rematch.asked", { name: <bdi>{opponentIn(match).name}</bdi> })}</p>}
        {offered && <Loading>{t("rematch.offered")}</Loading>}
        {match.rematch_declined && !asked && !offered && <p class="muted">{t("rematch.declined")}</p>}
      </div>
      <Button
        tone={asked ? "primary" : undefined}
        icon={offered ? "close" : asked ? "check" : "again"}
        onClick={offered ? decline : agree}
      >
        {offered ? t("rematch.withdraw") : asked ? t("rematch.accept") : t("rematch.offer")}
      </Button>
      {asked && <Button onClick={decline}>{t("rematch.decline")}</Button>}
      <Problem refusal={action.refusal} />
    </>
  );
}
