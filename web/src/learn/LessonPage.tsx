import { Challenge } from "../coach/Challenge";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Lesson, Task } from "../protocol.gen";
import { achieve, finishedLessons } from "../state/progress";
import { indexParam, navigate, withParam } from "../state/router";
import { Button, LinkButton } from "../ui/Button";
import { Pips } from "../ui/Pips";
import { AwaitingPage, DeadEnd, Finished } from "../ui/states";
import { useTitle } from "../ui/useTitle";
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
  const count = lesson.steps.length;
  const index = indexParam("step", count + 1) ?? 0;
  const step = lesson.steps[index];
  if (!step) {
    return (
      <Finished title={t("lesson.finished", { lesson: lesson.title })}>
        <LinkButton tone="primary" href={following ? `/learn/${following.id}` : "/puzzles"}>
          {following ? t("lesson.next", { lesson: following.title }) : t("lesson.nextPuzzles")}
        </LinkButton>
        <LinkButton tone="quiet" href="/learn">
          {t("lesson.all")}
        </LinkButton>
      </Finished>
    );
  }

  function advance() {
    if (index === count - 1) achieve(finishedLessons, lesson.id);
    navigate(withParam("step", index + 2));
    scrollTo(0, 0);
  }

  const View = VIEWS[step.task];
  return (
    <View
      key={index}
      step={step}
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
