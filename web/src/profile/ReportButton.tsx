import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { call } from "../net/api";
import { untilAnswered } from "../net/untilAnswered";
import type { Player, ReportReason } from "../protocol.gen";
import { moderating } from "../state/moderation";
import { ensurePlayer } from "../state/session";
import { Button, LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { ChipField } from "../ui/fields";

const REASONS: ReportReason[] = ["offensive", "personal", "impersonation", "advertising"];

/** Tells the moderators of a name. A moderator is led straight to the player instead. */
export function ReportButton({ player }: { player: Player }) {
  const [step, setStep] = useState<"asking" | "sent">();
  const [reason, setReason] = useState<ReportReason>("offensive");
  if (moderating.value) return <LinkButton href={`/moderation?q=${player.id}`}>{t("report.moderate")}</LinkButton>;

  async function send() {
    await ensurePlayer();
    await untilAnswered(() => call<void>("POST", `/players/${player.id}/reports`, { reason }));
    setStep("sent");
  }

  return (
    <>
      <Button icon={step === "sent" ? "check" : "flag"} unavailable={step === "sent"} onClick={() => setStep("asking")}>
        {t(step === "sent" ? "report.sent" : "report.button")}
      </Button>
      {step === "asking" && (
        <Confirm
          question={t("report.question", { name: player.name })}
          yes={t("report.send")}
          no={t("report.cancel")}
          onConfirm={send}
          onClose={() => setStep(undefined)}
        >
          <ChipField
            label={t("report.why")}
            help={t("report.help")}
            value={reason}
            onChange={setReason}
            choices={REASONS.map((value) => ({ value, label: t("moderation.reason", { reason: value }) }))}
          />
        </Confirm>
      )}
    </>
  );
}
