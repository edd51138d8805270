import { t } from "../i18n/messages";
import { useCatalog } from "../state/catalog";
import { queryParam } from "../state/router";
import { AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { DailyPuzzle } from "./DailyPuzzle";
import { OwnBlunders } from "./OwnBlunders";
import { PuzzleRun } from "./PuzzleRun";

export function PuzzlesPage() {
  if (queryParam("daily") !== null) return <DailyPuzzle />;
  return queryParam("blunders") !== null ? <OwnBlunders /> : <ChosenRun />;
}

function ChosenRun() {
  useTitle(t("nav.puzzles"));
  const catalog = useCatalog();
  const variants = catalog.value?.variants ?? [];
  const variant = variants.find(({ id }) => id === queryParam("variant")) ?? variants[0];
  if (!variant) return <AwaitingPage title={t("nav.puzzles")} remote={catalog} />;
  return <PuzzleRun variants={variants} variant={variant} />;
}
