import { GamePicture } from "../game/GamePicture";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import { useCatalog } from "../state/catalog";
import { finishedLessons } from "../state/progress";
import { AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";

export function LessonsPage() {
  useTitle(t("nav.learn"));
  const remote = useRemote(api.lessons);
  const catalog = useCatalog().value;
  if (!remote.value) return <AwaitingPage title={t("nav.learn")} remote={remote} />;

  return (
    <div class="page">
      <div class="stack tight">
        <h1>{t("learn.title")}</h1>
        <p class="muted">{t("learn.intro")}</p>
      </div>
      <ol class="tiles">
        {remote.value.lessons.map(({ id, title, summary, steps }, place) => (
          <li key={id}>
            <a class="tile" href={`/learn/${id}`}>
              <div class="felt">{catalog && steps[0] && <GamePicture catalog={catalog} game={steps[0].game} />}</div>
              <strong>{t("list.numbered", { number: place + 1, name: title })}</strong>
              <small>{summary}</small>
              <span class="row">
                <span class="tag">{t("learn.steps", { count: steps.length })}</span>
                {finishedLessons.value.includes(id) && <span class="tag good">{t("learn.done")}</span>}
              </span>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}
