import { GamePicture } from "../game/GamePicture";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { LessonProgress } from "../protocol.gen";
import { useCatalog } from "../state/catalog";
import { useProgress } from "../state/progress";
import { LinkButton } from "../ui/Button";
import { AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";

export function LessonsPage() {
  useTitle(t("nav.learn"));
  const remote = useRemote(api.lessons);
  const catalog = useCatalog().value;
  const progress = useProgress().latest;
  if (!remote.value) return <AwaitingPage title={t("nav.learn")} remote={remote} />;

  return (
    <div class="page">
      <div class="stack tight">
        <h1>{t("learn.title")}</h1>
        <p class="muted">{t("learn.intro")}</p>
      </div>
      <ol class="tiles course">
        {remote.value.lessons.map(({ id, title, summary, steps }, place) => (
          <li key={id}>
            <a class="tile" href={`/learn/${id}`}>
              <div class="felt">{catalog && steps[0] && <GamePicture catalog={catalog} game={steps[0].game} />}</div>
              <strong>{t("list.numbered", { number: place + 1, name: title })}</strong>
              <small>{summary}</small>
              <Standing count={steps.length} {...progress?.lessons[id]} />
            </a>
            {Boolean(progress?.lessons[id]?.passed) && (
              <LinkButton icon="undo" href={`/learn/${id}?step=1`}>
                {t("lesson.restart")}
              </LinkButton>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Standing({ count, passed = 0, done }: { count: number } & Partial<LessonProgress>) {
  return (
    <span class="row">
      <span class="tag">
        {passed > 0 ? t("learn.resume", { step: passed + 1, count }) : t("learn.steps", { count })}
      </span>
      {done && <span class="tag good">{t("learn.done")}</span>}
    </span>
  );
}
