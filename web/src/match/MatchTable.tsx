import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Table } from "../board/Table";
import type { WhyBoard } from "../coach/WhyBoard";
import { MoveList } from "../game/MoveList";
import { againstBot, namesIn } from "../game/seats";
import { t } from "../i18n/messages";
import { connection } from "../net/connection";
import { isMyTurn, type LiveMatch, mySeat, playMove } from "../state/matches";
import { discovering } from "../state/rooms";
import { Button } from "../ui/Button";
import { playSound } from "../ui/sound";
import { useOnRise } from "../ui/useOnRise";
import { useTitle } from "../ui/useTitle";
import { DuelLine } from "./DuelLine";
import { HintReason, useHint } from "./Hint";
import { describeLastMove, MatchStatus } from "./MatchStatus";
import { Players } from "./Players";
import { Resign } from "./Resign";
import { ResultCard } from "./ResultCard";
import { ScoreLine } from "./ScoreLine";
import { TableTalk } from "./TableTalk";
import { Takeback } from "./Takeback";
import { TryAgain } from "./TryAgain";

/** A match as it is played or watched, up to its result. */
export function MatchTable({ live }: { live: LiveMatch }) {
  const match = live.held ?? live.match;
  const { pending } = live;
  const plies = match.moves.length;
  const names = namesIn(match);
  const title = t("match.versus", { first: names[0], second: names[1] });
  const playing = mySeat(match) !== undefined && !match.result;
  const coached = playing && againstBot(match) && !discovering.value;
  const canMove = isMyTurn(match) && !pending;

  const [problem, setProblem] = useState<string>();
  /** The ply whose position is being looked back at. */
  const [earlier, setEarlier] = useState<number>();
  const present = earlier === undefined;
  const hint = useHint(match);

  useTitle(title);
  useEffect(() => {
    setEarlier(undefined);
    setProblem(undefined);
  }, [plies, match.result]);
  useOnRise(Boolean(match.result), () => {
    const winner = match.result?.winner;
    playSound(winner === (mySeat(match) ?? winner) ? "success" : "failure");
  });

  async function play(move: string) {
    setProblem(undefined);
    setProblem((await playMove(match.id, move))?.message);
  }

  const unsent = connection.state.value !== "open" || !connection.storeAvailable.value || Boolean(live.match.stopped);
  const LiveBoard: typeof WhyBoard = hint.why?.Board ?? Board;
  const board = present ? (
    <LiveBoard
      analysis={hint.why?.analysis}
      rules={match.rules}
      start={match.game}
      moves={match.moves}
      playable={match.playable}
      readOnly={!playing}
      onMove={canMove ? play : undefined}
      marks={pending ? [{ move: pending.move, kind: "pending" }] : hint.marks}
      hintedHeap={hint.heap}
      hint={hint.text}
      lastMove={describeLastMove(match)}
      problem={problem ?? hint.refusal?.message}
      status={<MatchStatus match={match} pending={pending?.move} unsent={unsent} />}
      overlay={match.result && <ResultCard match={match} />}
    />
  ) : (
    <Board
      rules={match.rules}
      start={match.game}
      moves={match.moves.slice(0, earlier)}
      marks={[{ move: match.moves[earlier] ?? "", kind: "played" }]}
      status={t("match.beforeMove", { number: earlier + 1 })}
      controls={<Button onClick={() => setEarlier(undefined)}>{t("match.backToGame")}</Button>}
    />
  );

  return (
    <Table
      head={
        <>
          <h1 class="visually-hidden">{title}</h1>
          {match.room_id ? <DuelLine match={match} roomId={match.room_id} /> : <ScoreLine match={match} />}
          <Players live={live} />
        </>
      }
      board={board}
      fillsScreen
      actions={
        playing && (
          <>
            {coached && present && (
              <Button icon="bulb" unavailable={!canMove || hint.exhausted} onClick={hint.ask}>
                {hint.label}
              </Button>
            )}
            {coached && !present && <TryAgain match={match} ply={earlier} />}
            {match.takebacks_left && <Takeback match={match} />}
            <Resign match={match} />
          </>
        )
      }
    >
      {coached && <HintReason hint={hint} />}
      {!againstBot(match) && <TableTalk match={match} />}
      <MoveList moves={match.moves} current={earlier} onSelect={setEarlier} />
    </Table>
  );
}
