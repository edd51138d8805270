import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Challenge } from "../coach/Challenge";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Lesson, Task } from "../protocol.gen";
import { useProgress } from "../state/progress";
import { report } from "../state/reports";
import { indexParam, navigate, withParam } from "../state/router";
import { Button } from "../ui/Button";
import { Pips } from "../ui/Pips";
import { AwaitingPage, DeadEnd } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { LessonEnd } from "./LessonEnd";
import { JudgeStep, ReadStep, type StepProps } from "./LookingSteps";
import { WinStep } from "./WinStep";

function MoveStep({ step, ...frame }: StepProps) {
  return <Challenge game={step.game} task={step.text} praise={step.done} step={step} {...frame} />;
}

const VIEWS: Record<Task, typeof MoveStep> = { read: ReadStep, judge: JudgeStep, move: MoveStep, win: WinStep };

export function LessonPage({ id }: { id: string }) {
  const remote = useRemote(api.lessons);
  if (!remote.value) return <AwaitingPage title={t("lesson.title")} remote={remote} />;
  const { lessons } = remote.value;
  const place = lessons.findIndex((lesson) => lesson.id === id);
  const lesson = lessons[place];
  if (!lesson) return <DeadEnd title={t("lesson.missing")}>{t("lesson.missingAdvice")}</DeadEnd>;
  return <Steps lesson={lesson} following={lessons[place + 1]} />;
}

function Steps({ lesson, following }: { lesson: Lesson; following?: Lesson }) {
  useTitle(lesson.title);
  const [aided, setAided] = useState(false);
  const count = lesson.steps.length;
  const index = indexParam("step", count + 1);
  if (index === undefined) return <Resume lesson={lesson} />;
  if (index === count) return <LessonEnd lesson={lesson} following={following} aided={aided} />;
  return <OneStep key={index} lesson={lesson} index={index} onAided={setAided} />;
}

/** Puts the learner's next step into the address, where it stays whatever another tab does. */
function Resume({ lesson }: { lesson: Lesson }) {
  const { latest, refusal } = useProgress();
  useLayoutEffect(() => {
    if (!latest && !refusal) return;
    const index = latest?.lessons[lesson.id]?.passed ?? 0;
    navigate(withParam("step", index + 1), { replace: true });
  }, [latest, refusal]);
  return <AwaitingPage title={lesson.title} />;
}

interface OneStepProps {
  lesson: Lesson;
  index: number;
  /** Hears whether the last step was solved with its answer shown. */
  onAided(aided: boolean): void;
}

/** Any step can be opened by its address. The server counts only the one that is the learner's next. */
function OneStep({ lesson, index, onAided }: OneStepProps) {
  const passed = useRef(false);
  const count = lesson.steps.length;
  const isLast = index === count - 1;
  const step = lesson.steps[index];
  if (!step) return null;

  function pass() {
    if (!passed.current) void report("PUT", `lessons/${lesson.id}`, { step: index + 1 });
    passed.current = true;
  }

  function onSolved(unaided: boolean) {
    if (isLast) onAided(!unaided);
    if (unaided || !isLast) pass();
  }

  function advance() {
    if (!isLast || step?.task === "read") pass();
    navigate(withParam("step", index + 2));
    scrollTo(0, 0);
  }

  const View = VIEWS[step.task];
  return (
    <View
      step={step}
      onSolved={onSolved}
      head={
        <div class="row spread">
          <h1>{lesson.title}</h1>
          <Pips label="lesson.step" level={index + 1} of={count} />
        </div>
      }
      next={
        <Button tone="primary" onClick={advance}>
          {t("coach.continue")}
        </Button>
      }
    />
  );
}
