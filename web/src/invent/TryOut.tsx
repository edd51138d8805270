import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { boardOf, useLine } from "../coach/useLine";
import { t } from "../i18n/messages";
import type { Game } from "../protocol.gen";
import { Button } from "../ui/Button";
import { Awaiting } from "../ui/states";

/** One row of a game, on which to see what its rule allows. It is set up again whenever the rule changes. */
export function TryOut({ game }: { game: Game }) {
  const [played, setPlayed] = useState({ code: game.code, moves: [] as string[] });
  const moves = played.code === game.code ? played.moves : [];
  const setMoves = (next: string[]) => setPlayed({ code: game.code, moves: next });
  const { remote, line, play, problem } = useLine(game, moves, setMoves);
  if (!line) return <Awaiting remote={remote} />;
  return (
    <Board
      {...boardOf(line)}
      onMove={play}
      problem={problem}
      status={t(line.analysis.playable ? "invent.try" : "invent.noMove")}
      controls={
        <Button icon="again" label={t("invent.again")} unavailable={moves.length === 0} onClick={() => setMoves([])} />
      }
    />
  );
}
