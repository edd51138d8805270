import { useEffect, useState } from "preact/hooks";
import { CoachTable, type Remark } from "../coach/CoachTable";
import { useHelp } from "../coach/useHelp";
import { boardOf, useLine } from "../coach/useLine";
import { seatAt } from "../game/seats";
import { moveArguments } from "../game/words";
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
  const help = useHelp(line, step);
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
    onSolved?.(!help.aided);
  });
  useOnRise(slipped, () => playSound("failure"));
  if (!line) return <AwaitingPage title={t("lesson.title")} remote={remote} />;

  const last = line.moves.at(-1);
  /** The moves up to the learner's latest turn. */
  const toTurn = slipped ? line.moves.slice(0, -1) : [...line.moves];
  const [punishment] = slipped ? line.analysis.winning_moves : [];
  const myTurn = !justMoved && !over;

  let remark: Remark | undefined = help.remark;
  if (won) remark = { kind: "right", title: t("lesson.beatBot"), text: step.done };
  if (slipped) {
    const text = punishment ? t("lesson.punishment", moveArguments(punishment)) : t("challenge.endsLosing");
    remark = { kind: "wrong", title: t("lesson.slipped"), text };
  }

  function goBack(helpThere: (moves: string[]) => void) {
    helpThere(toTurn);
    setMoves(toTurn);
  }

  function status() {
    if (won) return t("lesson.won");
    if (slipped && last) return t("coach.youTook", moveArguments(last));
    return justMoved ? t("lesson.botThinking") : <span class="my-turn">{t("status.yourMove")}</span>;
  }

  const takeBack = (
    <Button icon="undo" tone="primary" onClick={() => goBack(help.nudge)}>
      {t("lesson.takeBack")}
    </Button>
  );

  return (
    <CoachTable
      head={head}
      task={step.text}
      step={step}
      remark={remark}
      analysis={line.analysis}
      told={!over && (slipped || help.answered)}
      board={{
        ...boardOf(line),
        playable: slipped ? null : line.analysis.playable,
        onMove: justMoved ? undefined : play,
        marks: punishment ? [{ move: punishment, kind: "winning" }] : help.marks,
        status: (
          <>
            {myTurn && last && <span class="visually-hidden">{t("lesson.botTook", moveArguments(last))} </span>}
            {status()}
          </>
        ),
        lastMove: last && t("lesson.botTook", moveArguments(last)),
        problem: problem ?? reply.refusal?.message,
        controls: retryOf(remote) ?? retryOf(reply) ?? (won ? next : slipped && takeBack),
      }}
      actions={
        <>
          {myTurn && help.hintButton}
          {(myTurn || slipped) && !help.answered && (
            <Button onClick={() => goBack(help.showAnswer)}>{t("help.showAnswer")}</Button>
          )}
        </>
      }
    />
  );
}
