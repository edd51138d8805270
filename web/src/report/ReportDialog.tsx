import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { call } from "../net/api";
import { untilAnswered } from "../net/untilAnswered";
import type { ReportReason } from "../protocol.gen";
import { ensurePlayer } from "../state/session";
import { Confirm } from "../ui/Confirm";
import { ChipField } from "../ui/fields";

const REASONS: ReportReason[] = ["offensive", "personal", "impersonation", "advertising"];

interface ReportDialogProps {
  question: string;
  /** The path in the API of the player or the entrant. */
  subject: string;
  onSent(): void;
  onClose(): void;
  /** Fields that come before the reason. */
  children?: ComponentChildren;
}

/** Asks what is wrong with a name, and tells the moderators. */
export function ReportDialog({ question, subject, onSent, onClose, children }: ReportDialogProps) {
  const [reason, setReason] = useState<ReportReason>("offensive");
  async function send() {
    await ensurePlayer();
    await untilAnswered(() => call<void>("POST", `${subject}/reports`, { reason }));
    onSent();
  }
  return (
    <Confirm question={question} yes={t("report.send")} no={t("report.cancel")} onConfirm={send} onClose={onClose}>
      {children}
      <ChipField<ReportReason>
        label={t("report.why")}
        help={t("report.help")}
        value={reason}
        onChange={setReason}
        choices={REASONS.map((value) => ({ value, label: t("moderation.reason", { reason: value }) }))}
      />
    </Confirm>
  );
}
