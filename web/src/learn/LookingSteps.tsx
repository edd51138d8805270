import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CoachTable, type Remark } from "../coach/CoachTable";
import { boardOf } from "../coach/useLine";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Outcome, Step } from "../protocol.gen";
import { Button } from "../ui/Button";
import { playSound } from "../ui/sound";
import { AwaitingPage } from "../ui/states";

export interface StepProps {
  step: Step;
  head: ComponentChildren;
  /** The way on, once the task is done. */
  next: ComponentChildren;
  /** Called when the task is done. `unaided` is false if the answer was shown. A step that is only read never calls it. */
  onSolved?(unaided: boolean): void;
}

const OUTCOMES: Outcome[] = ["N", "P"];

export function ReadStep({ step, head, next }: StepProps) {
  const remote = useRemote(() => api.analysis(step.game));
  const analysis = remote.value;
  if (!analysis) return <AwaitingPage title={t("lesson.title")} remote={remote} />;
  return (
    <CoachTable
      head={head}
      task={step.text}
      step={step}
      analysis={analysis}
      told
      board={{
        ...boardOf({ start: step.game, moves: [], analysis }),
        readOnly: true,
        status: t("lesson.look"),
        controls: next,
      }}
    />
  );
}

export function JudgeStep({ step, head, next, onSolved }: StepProps) {
  const remote = useRemote(() => api.analysis(step.game));
  const [answer, setAnswer] = useState<{ outcome: Outcome; shown: boolean }>();
  const analysis = remote.value;
  if (!analysis) return <AwaitingPage title={t("lesson.title")} remote={remote} />;

  const truth = analysis.outcome;
  const right = answer?.outcome === truth;

  function give(outcome: Outcome, shown = false) {
    setAnswer({ outcome, shown });
    if (!shown) playSound(outcome === truth ? "success" : "failure");
    if (outcome === truth) onSolved?.(!shown);
  }

  const guesses = OUTCOMES.map((outcome) => (
    <Button key={outcome} unavailable={outcome === answer?.outcome} onClick={() => give(outcome)}>
      {t(outcome === "N" ? "lesson.guessWinning" : "lesson.guessLosing")}
    </Button>
  ));
  let remark: Remark | undefined = answer && { kind: "wrong", title: t("lesson.wrong"), text: step.hint };
  if (right) remark = { kind: "right", title: t("lesson.right"), text: step.done };
  if (answer?.shown) remark = { kind: "hint", title: t("help.answerTitle"), text: step.done };

  return (
    <CoachTable
      head={head}
      task={step.text}
      step={step}
      remark={remark}
      analysis={analysis}
      told={right}
      board={{
        ...boardOf({ start: step.game, moves: [], analysis }),
        readOnly: true,
        status: right ? t(truth === "N" ? "lesson.winning" : "lesson.losing") : t("lesson.guess"),
        controls: right ? next : guesses,
      }}
      actions={!right && <Button onClick={() => give(truth, true)}>{t("help.showAnswer")}</Button>}
    />
  );
}
