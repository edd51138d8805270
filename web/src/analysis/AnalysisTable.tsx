import { useState } from "preact/hooks";
import { Table } from "../board/Table";
import { boardOf, useLine } from "../coach/useLine";
import { Why } from "../coach/Why";
import { WhyBoard } from "../coach/WhyBoard";
import { WinningMoves } from "../coach/WinningMoves";
import { analysisAddress, playFromAddress, writeGame } from "../game/gameText";
import { MoveList } from "../game/MoveList";
import { seatAt } from "../game/seats";
import { describeHeaps, describePosition } from "../game/words";
import { t } from "../i18n/messages";
import type { Analysis, Game, Variant } from "../protocol.gen";
import { indexParam, navigate, withParam } from "../state/router";
import { Button, LinkButton } from "../ui/Button";
import { AwaitingPage, retryOf } from "../ui/states";
import { OutcomeMap } from "./OutcomeMap";
import { Setup, Unreadable } from "./Setup";

/** A screen reader is told this many heaps after each move, and finds the others on the board. */
const MOST_SPOKEN = 12;

interface AnalysisTableProps {
  variants: readonly Variant[];
  start: Game;
  moves: readonly string[];
}

export function AnalysisTable({ variants, start, moves: wholeLine }: AnalysisTableProps) {
  const moves = wholeLine.slice(0, indexParam("move", wholeLine.length));
  /** Going back along the line keeps its later moves, until another is played in their place. */
  function setMoves(next: readonly string[]) {
    const onLine = next.every((move, ply) => move === wholeLine[ply]);
    navigate(
      onLine
        ? withParam("move", next.length < wholeLine.length ? next.length + 1 : null)
        : analysisAddress(start, next),
    );
  }
  const { remote, line, play, problem } = useLine(start, moves, setMoves);
  const [chosen, setChosen] = useState("");
  const [watched, setWatched] = useState<Analysis>();
  if (remote.refusal?.transient === false) {
    return <Unreadable variants={variants} text={writeGame(start)} refusal={remote.refusal} />;
  }
  if (!line) return <AwaitingPage title={t("analysis.title")} remote={remote} />;

  const { analysis } = line;
  const { outcome, playable, winning_moves: winning, game } = analysis;
  const standing = { first: seatAt(line.moves.length) === 0, outcome };
  const shown = winning.includes(chosen) ? chosen : winning[0];

  return (
    <Table
      head={
        <div class="stack tight">
          <h1>{t("analysis.title")}</h1>
          <details>
            <summary>{t("analysis.setUpTitle")}</summary>
            <Setup variants={variants} text={writeGame({ ...start, variant: game.variant })} />
          </details>
        </div>
      }
      board={
        <WhyBoard
          analysis={analysis}
          onWatch={setWatched}
          {...boardOf(line)}
          onMove={play}
          marks={shown ? [{ move: shown, kind: "winning" }] : []}
          problem={problem}
          status={
            <>
              {t(playable ? "analysis.standing" : "analysis.ended", standing)}
              <span class="visually-hidden"> {describeHeaps(game.heaps?.slice(0, MOST_SPOKEN) ?? [])}</span>
            </>
          }
          controls={
            retryOf(remote) ?? (
              <Button
                icon="undo"
                label={t("analysis.undo")}
                unavailable={moves.length === 0}
                onClick={() => setMoves(moves.slice(0, -1))}
              />
            )
          }
        />
      }
    >
      <Why analysis={watched ?? analysis} title={describePosition(watched?.outcome ?? outcome)}>
        {analysis.period && <p class="muted">{t("analysis.period", { ...analysis.period })}</p>}
        {shown && !watched && (
          <WinningMoves moves={winning} truncated={analysis.truncated} shown={shown} onShow={setChosen} />
        )}
      </Why>
      {analysis.can_start && (
        <LinkButton icon="people" href={playFromAddress(game)}>
          {t("analysis.playFromHere")}
        </LinkButton>
      )}
      {(game.heaps?.length ?? 0) > 1 && <OutcomeMap game={game} />}
      {wholeLine.length > 0 && (
        <MoveList
          moves={wholeLine}
          current={moves.length - 1}
          onSelect={(ply) => setMoves(wholeLine.slice(0, ply + 1))}
        />
      )}
    </Table>
  );
}
