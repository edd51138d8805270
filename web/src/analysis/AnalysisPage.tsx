import { type GameText, gameInQuery, movesInQuery, readGame, writeGame } from "../game/gameText";
import { t } from "../i18n/messages";
import { asRefusal, type Refusal } from "../net/refusal";
import type { Game } from "../protocol.gen";
import { useCatalog } from "../state/catalog";
import { address } from "../state/router";
import { AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { AnalysisTable } from "./AnalysisTable";
import { Unreadable } from "./Setup";

function tryToRead(text: GameText): { game?: Game; refusal?: Refusal } {
  try {
    return { game: readGame(text) };
  } catch (caught) {
    return { refusal: asRefusal(caught) };
  }
}

/** The address holds the start and the moves, so that back, reload and sharing all work on positions. */
export function AnalysisPage() {
  useTitle(t("analysis.title"));
  const remote = useCatalog();
  const variants = remote.value?.variants ?? [];
  const query = address.value.searchParams;
  const variant = variants.find(({ id }) => id === query.get("variant")) ?? variants[0];
  if (!variant) return <AwaitingPage title={t("analysis.title")} remote={remote} />;

  const example = writeGame(variant.example);
  const given = gameInQuery(query);
  const text = given?.heaps
    ? given
    : { ...example, ...Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => value)) };
  const { game, refusal } = tryToRead(text);
  if (!game) return <Unreadable variants={variants} text={text} refusal={refusal} />;
  return <AnalysisTable variants={variants} start={game} moves={movesInQuery(query)} />;
}
