import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Table } from "../board/Table";
import { Feedback } from "../coach/Feedback";
import { boardOf } from "../coach/useLine";
import { Why } from "../coach/Why";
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
    <Table
      head={head}
      board={
        <Board
          {...boardOf({ start: step.game, moves: [], analysis })}
          readOnly
          status={t("lesson.look")}
          controls={next}
        />
      }
    >
      {step.done && <p class="callout">{step.done}</p>}
      {step.show_reason && <Why analysis={analysis} title={t("coach.thisPosition")} wordless />}
    </Table>
  );
}

export function JudgeStep({ step, head, next, onSolved }: StepProps) {
  const remote = useRemote(() => api.analysis(step.game));
  const [guess, setGuess] = useState<Outcome>();
  const analysis = remote.value;
  if (!analysis) return <AwaitingPage title={t("lesson.title")} remote={remote} />;

  const right = guess === analysis.outcome;
  const guesses = OUTCOMES.map((outcome) => (
    <Button
      key={outcome}
      unavailable={outcome === guess}
      onClick={() => {
        if (outcome === analysis.outcome) onSolved?.(true);
        setGuess(outcome);
        playSound(outcome === analysis.outcome ? "success" : "failure");
      }}
    >
      {t(outcome === "N" ? "lesson.guessWinning" : "lesson.guessLosing")}
    </Button>
  ));
  const status = right ? t(guess === "N" ? "lesson.winning" : "lesson.losing") : t("lesson.guess");

  return (
    <Table
      head={head}
      board={
        <Board
          {...boardOf({ start: step.game, moves: [], analysis })}
          readOnly
          status={status}
          controls={right ? next : guesses}
        />
      }
    >
      <Feedback right={guess && right} title={right ? t("lesson.right") : t("lesson.wrong")}>
        {right ? step.done : step.hint}
      </Feedback>
      {(right || step.show_reason) && <Why analysis={analysis} title={t("coach.thisPosition")} wordless={!right} />}
    </Table>
  );
}
