import { onDemand } from "../delivery/onDemand";
import { gameInQuery, movesInQuery, readGame } from "../game/gameText";
import { t } from "../i18n/messages";
import { asRefusal } from "../net/refusal";
import type { Game } from "../protocol.gen";
import { discovering } from "../state/rooms";
import { address } from "../state/router";
import { useTitle } from "../ui/useTitle";
import { LocalSetup } from "./LocalSetup";

// A game is either played or reviewed, and both together are too much for a first visit.
const LocalTable = onDemand("LocalTable", () => import("./LocalTable"), "local.title");
const LocalReview = onDemand("LocalReview", () => import("./LocalReview"), "review.title");

/** Two people at one device. The address holds their game, so a reload loses nothing, and the server stores none of it. */
export function LocalPage() {
  useTitle(t("local.title"));
  const query = address.value.searchParams;
  const text = gameInQuery(query);
  const moves = movesInQuery(query);
  if (!text?.heaps || query.has("new")) return <LocalSetup text={text} />;

  let start: Game;
  try {
    start = readGame(text);
  } catch (caught) {
    return <LocalSetup text={text} refusal={asRefusal(caught)} />;
  }
  if (query.has("move") && !discovering.value) return <LocalReview start={start} moves={moves} />;
  return <LocalTable key={JSON.stringify([start, query.get("first")])} start={start} moves={moves} />;
}
