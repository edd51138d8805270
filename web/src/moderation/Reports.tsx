import { formatDate, sideBySide } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import { usePolled } from "../net/usePolled";
import type { Report } from "../protocol.gen";
import { Button, LinkButton } from "../ui/Button";
import { Awaiting, EmptyHeap, Problem } from "../ui/states";
import { moderationApi } from "./moderationApi";
import { type Done, SubjectRow } from "./SubjectRow";

const REFRESH_MS = 10_000;

export function Reports({ onDone }: { onDone: Done }) {
  const remote = usePolled(moderationApi.reports, REFRESH_MS);
  const list = remote.refusal?.transient === false ? undefined : remote.latest;
  if (!list) return <Awaiting remote={remote} />;
  if (list.reports.length === 0) {
    return (
      <div class="card centered">
        <EmptyHeap />
        <h2>{t("moderation.noReports")}</h2>
        <p class="muted">{t("moderation.noReportsText")}</p>
      </div>
    );
  }
  const done: Done = (outcome) => {
    onDone(outcome);
    remote.retry();
  };
  return (
    <section class="card" aria-labelledby="reports">
      <h2 id="reports">{t("moderation.reported", { count: list.total })}</h2>
      <ul class="lines">
        {list.reports.map((report) => (
          <ReportRow key={report.subject.id} report={report} onDone={done} />
        ))}
      </ul>
    </section>
  );
}

function ReportRow({ report, onDone }: { report: Report; onDone: Done }) {
  const { subject, room_id: roomId, entrant_name: name = subject.name } = report;
  const action = useAction();
  async function dismiss() {
    await moderationApi.dismiss(subject.id);
    onDone(t("moderation.dismissed", { name }));
  }
  const facts = sideBySide(
    t("moderation.reports", { count: report.count }),
    formatDate(report.at, { month: "short", day: "numeric" }),
  );
  const reasons = sideBySide(...report.reasons.map((reason) => t("moderation.reason", { reason })));
  const formerNames = report.names
    .filter((former) => former !== name)
    .map((former) => <small key={former}>{rich("moderation.reportedAs", { name: <bdi>{former}</bdi> })}</small>);
  return (
    <SubjectRow
      subject={subject}
      facts={facts}
      notes={
        <>
          <small class="reasons-given">{reasons}</small>
          {formerNames}
        </>
      }
      entrant={roomId ? { roomId, name } : undefined}
      onDone={onDone}
    >
      <Button tone="quiet" onClick={() => action.run(dismiss)}>
        {t("moderation.dismiss")}
      </Button>
      {roomId && (
        <LinkButton tone="quiet" href={`/moderation?q=${roomId}`}>
          {t("moderation.showRoom")}
        </LinkButton>
      )}
      <Problem refusal={action.refusal} />
    </SubjectRow>
  );
}
