import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Table } from "../board/Table";
import { Feedback } from "../coach/Feedback";
import { boardOf, useLine } from "../coach/useLine";
import { Why } from "../coach/Why";
import { seatAt } from "../game/seats";
import { describeMove } from "../game/words";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import { REPLY_PAUSE_MS } from "../state/matches";
import { Button } from "../ui/Button";
import { playSound } from "../ui/sound";
import { AwaitingPage, retryOf } from "../ui/states";
import { useOnRise } from "../ui/useOnRise";
import type { StepProps } from "./LookingSteps";

/** Plays a position out against the perfect bot. A move that lets the win go can be taken back. */
export function WinStep({ step, head, next, onSolved }: StepProps) {
  const [moves, setMoves] = useState<string[]>([]);
  const { remote, line, play, problem } = useLine(step.game, moves, setMoves);
  const justMoved = seatAt(line?.moves.length ?? 0) === 1;
  const slipped = justMoved && line?.analysis.outcome === "N";
  const over = line?.analysis.playable === null;
  const won = over && !slipped;

  const botFaces = justMoved && !slipped && !over ? line?.analysis.game : undefined;
  const reply = useRemote(async () => botFaces && api.botMove("perfect", botFaces), botFaces);
  useEffect(() => {
    const move = reply.value?.move;
    if (!move) return;
    const timer = setTimeout(() => setMoves((played) => [...played, move]), REPLY_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [reply.value]);

  useOnRise(won, () => {
    playSound("success");
    onSolved?.(true);
  });
  useOnRise(slipped, () => playSound("failure"));
  if (!line) return <AwaitingPage title={t("lesson.title")} remote={remote} />;

  const last = line.moves.at(-1);
  const takeBack = (
    <Button icon="undo" tone="primary" onClick={() => setMoves(line.moves.slice(0, -1))}>
      {t("lesson.takeBack")}
    </Button>
  );
  const turn = justMoved ? (
    t("lesson.botThinking")
  ) : (
    <>
      {last && <span class="visually-hidden">{t("lesson.botTook", { takes: describeMove(last) })} </span>}
      <span class="my-turn">{t("status.yourMove")}</span>
    </>
  );

  return (
    <Table
      head={head}
      board={
        <Board
          {...boardOf(line)}
          playable={slipped ? null : line.analysis.playable}
          onMove={justMoved ? undefined : play}
          status={won ? t("lesson.won") : slipped && last ? t("coach.moveSlips", { move: last }) : turn}
          problem={problem ?? reply.refusal?.message}
          controls={retryOf(remote) ?? retryOf(reply) ?? (won ? next : slipped && takeBack)}
        />
      }
    >
      <Feedback right={won || slipped ? won : undefined} title={won ? t("lesson.beatBot") : t("lesson.slipped")}>
        {won ? step.done : step.hint}
      </Feedback>
      {!over && (slipped || step.show_reason) && (
        <Why analysis={line.analysis} title={t("coach.thisPosition")} wordless={!slipped} />
      )}
    </Table>
  );
}
