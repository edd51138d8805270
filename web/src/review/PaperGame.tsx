import { Board } from "../board/Board";
import { Table } from "../board/Table";
import { boardOf, useLine } from "../coach/useLine";
import { type GameText, readGame } from "../game/gameText";
import { MoveList } from "../game/MoveList";
import { seatAt } from "../game/seats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Game } from "../protocol.gen";
import { navigate, withParam } from "../state/router";
import { Button, LinkButton } from "../ui/Button";
import { AwaitingPage, retryOf } from "../ui/states";

/** Moves replace one another in the history, so that going back leaves the board and does not unplay the game. */
const setMoves = (moves: readonly string[]) => navigate(withParam("moves", moves.join(" ") || null), { replace: true });

/** Takes down a game that was played elsewhere, move by move. It gives no verdicts: those are the review's. */
export function PaperGame({ game, moves }: { game: GameText; moves: string[] }) {
  const remote = useRemote(async () => (await api.reviewOfLine(readGame(game), [])).game, game);
  if (!remote.value) return <AwaitingPage title={t("paper.title")} remote={remote} />;
  return <PaperTable start={remote.value} moves={moves} />;
}

function PaperTable({ start, moves }: { start: Game; moves: string[] }) {
  const { remote, line, play, problem } = useLine(start, moves, setMoves);
  if (!line) return <AwaitingPage title={t("paper.title")} remote={remote} />;
  return (
    <Table
      fillsScreen
      head={<h1>{t("paper.title")}</h1>}
      board={
        <Board
          {...boardOf(line)}
          onMove={remote.value && play}
          status={
            line.analysis.playable ? t("paper.next", { first: seatAt(line.moves.length) === 0 }) : t("paper.over")
          }
          problem={problem}
          controls={retryOf(remote)}
        />
      }
      actions={
        <>
          <Button icon="undo" unavailable={moves.length === 0} onClick={() => setMoves(moves.slice(0, -1))}>
            {t("analysis.undo")}
          </Button>
          <LinkButton icon="search" tone="primary" href={withParam("enter", null)}>
            {t("record.submit")}
          </LinkButton>
        </>
      }
    >
      <MoveList moves={line.moves} />
    </Table>
  );
}
