import { useLayoutEffect, useRef } from "preact/hooks";
import { onDemand } from "../delivery/onDemand";
import { t } from "../i18n/messages";
import { connection } from "../net/connection";
import { useRemote } from "../net/useRemote";
import { follow, liveMatches, lostMatches, mySeat, readIfFinished } from "../state/matches";
import { discovering } from "../state/rooms";
import { matchPath, navigate, queryParam } from "../state/router";
import { AwaitingPage, DeadEnd } from "../ui/states";
import { useOnRise } from "../ui/useOnRise";
import { MatchTable } from "./MatchTable";
import { useReturnToRoom } from "./useReturnToRoom";
import { useSetState } from "./useSetState";

const MatchReview = onDemand("MatchReview", () => import("./MatchReview"), "review.title");

export function MatchPage({ id }: { id: string }) {
  useLayoutEffect(() => follow(id), [id]);
  const live = liveMatches.value[id];
  const lost = lostMatches.value[id];
  const match = live?.match;
  const cutOff = !live && connection.state.value === "lost";
  useRemote(async () => cutOff && readIfFinished(id), [id, cutOff]);
  const setState = useSetState(match);

  // A match that ends before one's eyes shows its result first. One that is opened later shows its review.
  const seenRunning = useRef(false);
  if (match && !match.result) seenRunning.current = true;
  const wantsReview = match?.result && !discovering.value && (!seenRunning.current || queryParam("move") !== null);
  const reviewing = wantsReview && setState === "over";

  // Players, and spectators who are still at the table, go on to a match that follows while they look.
  const seenLast = useRef(false);
  if (match && !match.next_id) seenLast.current = true;
  useLayoutEffect(() => {
    if (!match?.next_id || !seenLast.current) return;
    if (!reviewing || mySeat(match) !== undefined) navigate(matchPath(match.next_id));
  }, [match?.next_id]);

  // The button that opens the review goes with the table, and would take the focus with it.
  useOnRise(Boolean(reviewing && seenRunning.current), () =>
    document.querySelector("main")?.focus({ preventScroll: true }),
  );

  useReturnToRoom(seenRunning.current && !reviewing ? match : undefined);

  if (!live && lost)
    return (
      <DeadEnd title={t("match.missing")}>
        {lost} {t("match.missingAdvice")}
      </DeadEnd>
    );
  if (!live || (wantsReview && setState === "unknown")) return <AwaitingPage title={t("match.title")} />;
  return reviewing ? <MatchReview match={live.match} /> : <MatchTable live={live} />;
}
