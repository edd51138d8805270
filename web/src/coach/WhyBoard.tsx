import { useEffect, useState } from "preact/hooks";
import { Board, type BoardProps } from "../board/Board";
import { moveArguments } from "../game/words";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Analysis } from "../protocol.gen";
import { stored } from "../state/stored";
import { Button } from "../ui/Button";
import { Regrouped } from "./Regrouped";

/** Whether boards show why, wherever no lesson decides that. */
export const showingWhy = stored("why", false);

interface WhyOptions {
  /** That of the board's position. It is fetched if it is left out. */
  analysis?: Analysis;
  /** Left out where the reason would give the answer away. */
  shown?: boolean;
  onShow(shown: boolean): void;
}

/**
 * Lets a board show the reason for its position's outcome on the pieces, and how the winning move that is marked on it
 * changes them. It gives the board's props, the buttons that switch it, and the analysis after a move that is watched.
 */
export function useWhy(props: BoardProps, { analysis, shown, onShow }: WhyOptions) {
  const { start, moves = [], marks = [] } = props;
  const winning = marks.find((mark) => mark.kind === "winning")?.move;
  const here = JSON.stringify([start, moves, winning]);
  const [watchedAt, setWatchedAt] = useState<string>();
  const watching = Boolean(shown && winning) && watchedAt === here;

  const wanted = watching && winning ? [...moves, winning] : moves;
  const fetches = shown && (watching || !analysis);
  const remote = useRemote(
    async () => (fetches ? { start, moves: wanted, analysis: await api.analysis(start, wanted) } : undefined),
    fetches && [start, wanted],
  );
  // Until the next picture comes, the pieces stay as they are.
  const line = (fetches && remote.value) || (analysis ? { start, moves, analysis } : remote.latest);

  const tools = shown !== undefined && (
    <>
      <Button icon="search" pressed={shown} onClick={() => onShow(!shown)}>
        {t("why.show")}
      </Button>
      {shown && winning && (
        <Button icon={watching ? "undo" : "play"} onClick={() => setWatchedAt(watching ? undefined : here)}>
          {t(watching ? "why.back" : "why.watch")}
        </Button>
      )}
      {shown && line?.analysis.playable && !line.analysis.picture && <small>{t("why.tooLarge")}</small>}
    </>
  );
  if (!shown || !line || remote.refusal)
    return { tools, board: { ...props, problem: props.problem ?? remote.refusal?.message } };

  const { picture, playable } = line.analysis;
  const board: BoardProps = {
    ...props,
    start: line.start,
    moves: line.moves,
    drawn: (scene, area, usual) =>
      picture ? <Regrouped picture={picture} scene={scene} area={area} usual={usual} /> : usual(area),
  };
  if (line.moves.length !== moves.length)
    Object.assign(board, { marks: [], onMove: undefined, playable: props.playable && playable });
  const watched = watching ? remote.value?.analysis : undefined;
  if (watched && winning) board.status = t("why.watched", moveArguments(winning));
  return { tools, board, watched };
}

interface WhyBoardProps extends BoardProps {
  analysis?: Analysis;
  /** Is told the position that the board shows while a winning move is watched, and nothing once it is put back. */
  onWatch?(after?: Analysis): void;
}

/** A board with its own button to show why. */
export function WhyBoard({ analysis, onWatch, ...props }: WhyBoardProps) {
  const { board, tools, watched } = useWhy(props, {
    analysis,
    shown: showingWhy.value,
    onShow(shown) {
      showingWhy.value = shown;
    },
  });
  useEffect(() => onWatch?.(watched), [watched]);
  return <Board {...board} tools={tools} />;
}
