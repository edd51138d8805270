import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import type { Player } from "../protocol.gen";
import { moderating } from "../state/moderation";
import { Button, LinkButton } from "../ui/Button";
import { ReportDialog } from "./ReportDialog";

/** Reports a player's name. A moderator is led straight to the player instead. */
export function ReportButton({ player }: { player: Player }) {
  const [step, setStep] = useState<"asking" | "sent">();
  if (moderating.value) return <LinkButton href={`/moderation?q=${player.id}`}>{t("report.moderate")}</LinkButton>;
  return (
    <>
      <Button icon={step === "sent" ? "check" : "flag"} unavailable={step === "sent"} onClick={() => setStep("asking")}>
        {t(step === "sent" ? "report.sent" : "report.button")}
      </Button>
      {step === "asking" && (
        <ReportDialog
          question={t("report.question", { name: player.name })}
          subject={`/players/${player.id}`}
          onSent={() => setStep("sent")}
          onClose={() => setStep(undefined)}
        />
      )}
    </>
  );
}
