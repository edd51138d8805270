import type { ComponentChildren } from "preact";
import { type LabelId, t } from "../i18n/messages";
import { connection } from "../net/connection";
import { moderating } from "../state/moderation";
import { queryParam } from "../state/router";
import { AwaitingPage, DeadEnd } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Log } from "./Log";
import { NoticeForm } from "./NoticeForm";
import { People } from "./People";
import { UseCharts } from "./UseCharts";

const TABS: { id: string; name: LabelId; Panel(): ComponentChildren }[] = [
  { id: "", name: "moderation.people", Panel: People },
  { id: "notice", name: "moderation.notice", Panel: NoticeForm },
  { id: "use", name: "moderation.use", Panel: UseCharts },
  { id: "log", name: "moderation.log", Panel: Log },
];

export function ModerationPage() {
  if (moderating.value) return <Tabs />;
  if (connection.state.value !== "open") return <AwaitingPage title={t("moderation.title")} />;
  return <DeadEnd title={t("moderation.outsider")}>{t("moderation.outsiderAdvice")}</DeadEnd>;
}

function Tabs() {
  useTitle(t("moderation.title"));
  const Panel = TABS.find(({ id }) => id === queryParam("tab"))?.Panel ?? People;
  return (
    <div class="medium stack moderation">
      <div class="spread">
        <h1>{t("moderation.title")}</h1>
        <nav class="chips" aria-label={t("moderation.title")}>
          {TABS.map((tab) => (
            <a
              key={tab.id}
              class="chip"
              href={tab.id ? `/moderation?tab=${tab.id}` : "/moderation"}
              aria-current={tab.Panel === Panel ? "page" : undefined}
            >
              {t(tab.name)}
            </a>
          ))}
        </nav>
      </div>
      <Panel />
    </div>
  );
}
