import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { moveArguments } from "../game/words";
import { t } from "../i18n/messages";
import type { Game, Step } from "../protocol.gen";
import { Button } from "../ui/Button";
import { playSound } from "../ui/sound";
import { AwaitingPage, retryOf } from "../ui/states";
import { useOnRise } from "../ui/useOnRise";
import { CoachTable, type Remark } from "./CoachTable";
import { useHelp } from "./useHelp";
import { boardOf, useLine } from "./useLine";

interface ChallengeProps {
  /** A winning position. A challenge is for one game: give it a new key for another. */
  game: Game;
  head: ComponentChildren;
  /** The way on, once it is solved. */
  next: ComponentChildren;
  /** Words for before the first try, and for after the right one. */
  task?: string;
  praise?: string;
  /** In a lesson, which has hints. */
  step?: Step;
  /** `unaided` is false if the answer was shown. */
  onSolved?(unaided: boolean): void;
  /** Called on each wrong try, and when the answer is asked for. */
  onMissed?(): void;
  children?: ComponentChildren;
}

/** Asks for a winning move. Any will do, and a wrong one is shown its refutation. */
export function Challenge({ game, head, next, task, praise, step, children, ...events }: ChallengeProps) {
  const [moves, setMoves] = useState<string[]>([]);
  const { remote, line, play, problem } = useLine(game, moves, setMoves);
  const help = useHelp(line, step);
  const tried = line?.moves[0];
  const solved = Boolean(tried) && line?.analysis.outcome === "P";
  const refuted = Boolean(tried) && !solved;

  useOnRise(solved, () => {
    playSound("success");
    events.onSolved?.(!help.aided);
  });
  useOnRise(refuted, () => playSound("failure"));
  useOnRise(refuted || help.aided, () => events.onMissed?.());
  if (!line) return <AwaitingPage title={t("challenge.title")} remote={remote} />;

  const [reply] = refuted ? line.analysis.winning_moves : [];
  let remark: Remark | undefined = help.remark;
  if (solved) remark = { kind: "right", title: t("challenge.right"), text: praise ?? t("challenge.praise") };
  if (refuted) {
    const text = reply ? t("challenge.refutation", moveArguments(reply)) : t("challenge.endsLosing");
    remark = { kind: "wrong", title: t("challenge.wrong"), text };
  }

  function retry() {
    help.nudge([]);
    setMoves([]);
  }

  function showAnswer() {
    help.showAnswer([]);
    setMoves([]);
  }

  const retryButton = (
    <Button icon="undo" tone="primary" onClick={retry}>
      {t("challenge.retry")}
    </Button>
  );

  return (
    <CoachTable
      head={head}
      task={task ?? t("challenge.intro")}
      step={step}
      remark={remark}
      analysis={line.analysis}
      told={Boolean(tried) || help.answered}
      board={{
        ...boardOf(line),
        playable: tried ? null : line.analysis.playable,
        onMove: play,
        marks: reply ? [{ move: reply, kind: "winning" }] : help.marks,
        status: tried ? t("coach.youTook", moveArguments(tried)) : t("challenge.task"),
        problem,
        controls: retryOf(remote) ?? (solved ? next : refuted && retryButton),
      }}
      actions={
        <>
          {!tried && help.hintButton}
          {!solved && !help.answered && <Button onClick={showAnswer}>{t("help.showAnswer")}</Button>}
        </>
      }
    >
      {children}
    </CoachTable>
  );
}
