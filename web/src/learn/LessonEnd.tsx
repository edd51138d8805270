import { t } from "../i18n/messages";
import type { Lesson } from "../protocol.gen";
import { useProgress } from "../state/progress";
import { withParam } from "../state/router";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { AwaitingPage, Finished } from "../ui/states";

interface LessonEndProps {
  lesson: Lesson;
  following?: Lesson;
  /** The answer to the last step has just been shown. */
  aided: boolean;
}

/** What follows the last step. The server says whether the lesson is done, since any address can be typed. */
export function LessonEnd({ lesson, following, aided }: LessonEndProps) {
  const remote = useProgress();
  if (!remote.latest) return <AwaitingPage title={lesson.title} remote={remote} />;

  const { passed = 0, done = false } = remote.latest.lessons[lesson.id] ?? {};
  const all = (
    <LinkButton tone="quiet" href="/learn">
      {t("lesson.all")}
    </LinkButton>
  );
  if (done && !(aided && passed > 0)) {
    return (
      <Finished title={t("lesson.finished", { lesson: lesson.title })}>
        <LinkButton tone="primary" href={following ? `/learn/${following.id}` : "/puzzles"}>
          {following ? t("lesson.next", { lesson: following.title }) : t("lesson.nextPuzzles")}
        </LinkButton>
        {all}
      </Finished>
    );
  }
  const atLast = passed === lesson.steps.length - 1;
  return (
    <div class="narrow centered">
      <span class="badge large">
        <Icon name="again" />
      </span>
      <h1>{t(atLast ? "lesson.nearly" : "lesson.unfinished")}</h1>
      <p class="muted">{atLast ? t("lesson.winUnaided", { aided }) : t("lesson.skipped")}</p>
      <LinkButton tone="primary" href={withParam("step", passed + 1)}>
        {atLast ? t("lesson.lastAgain") : t("lesson.goOn", { step: passed + 1 })}
      </LinkButton>
      {all}
    </div>
  );
}
