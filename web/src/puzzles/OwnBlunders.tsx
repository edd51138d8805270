import { useState } from "preact/hooks";
import { Challenge } from "../coach/Challenge";
import { moveArguments } from "../game/words";
import { t } from "../i18n/messages";
import type { BlunderPuzzle } from "../protocol.gen";
import { matchPath } from "../state/router";
import { Button, LinkButton } from "../ui/Button";
import { AwaitingPage, Finished } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Head } from "./Head";
import { puzzleApi, reporting } from "./puzzleApi";
import { useSeries } from "./useSeries";

/** The positions in which the player let a win go, until they have solved them. */
export function OwnBlunders() {
  useTitle(t("blunders.title"));
  const { remote, shown, advance } = useSeries(puzzleApi.blunders);
  if (!shown) return <AwaitingPage title={t("blunders.title")} remote={remote} />;
  const { next, count } = shown.value;
  if (next) return <Blunder key={`${next.id} ${shown.round}`} blunder={next} count={count} onNext={advance} />;
  return (
    <Finished title={t("blunders.none")}>
      <p class="muted">{t("blunders.explanation")}</p>
      <LinkButton tone="primary" href="/puzzles">
        {t("puzzle.more")}
      </LinkButton>
    </Finished>
  );
}

function Blunder({ blunder, count, onNext }: { blunder: BlunderPuzzle; count: number; onNext(): void }) {
  const [missed, setMissed] = useState(false);
  const [solved, setSolved] = useState(false);
  const { onSolved, onMissed } = reporting("blunders", blunder.id);
  return (
    <Challenge
      game={blunder.game}
      head={
        <Head title={t("blunders.title")} tags={[t("blunders.left", { count: count - Number(solved && !missed) })]} />
      }
      task={t("blunders.played", moveArguments(blunder.move))}
      praise={t(missed ? "blunders.comesBack" : "blunders.mended")}
      onSolved={() => {
        setSolved(true);
        onSolved();
      }}
      onMissed={() => {
        setMissed(true);
        onMissed();
      }}
      next={
        <Button tone="primary" onClick={onNext}>
          {t("coach.continue")}
        </Button>
      }
    >
      {solved && (
        <LinkButton icon="search" href={`${matchPath(blunder.match_id)}?move=${blunder.ply + 1}`}>
          {t("result.review")}
        </LinkButton>
      )}
    </Challenge>
  );
}
