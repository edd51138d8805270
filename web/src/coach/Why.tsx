import type { ComponentChildren } from "preact";
import { t } from "../i18n/messages";
import type { Analysis, Reason } from "../protocol.gen";
import { stored, toggle } from "../state/stored";
import { Button } from "../ui/Button";
import { Figures } from "./Figures";

const showingMathematics = stored("mathematics", false);

/** A reason in everyday words, an idea to a line. */
export function PlainReason({ reason }: { reason: Reason }) {
  return (
    <ul class="plain-reason">
      {reason.plain?.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

/** The same reason in signs and tables, for whoever asks. */
export function Mathematics({
  explanation,
  reason,
  children,
}: Pick<Analysis, "explanation" | "reason"> & { children?: ComponentChildren }) {
  const shown = showingMathematics.value;
  return (
    <>
      <Button tone="quiet" icon="book" pressed={shown} onClick={() => toggle(showingMathematics)}>
        {t("why.mathematics")}
      </Button>
      {shown && (
        <>
          <p key={explanation}>{explanation}</p>
          {children}
          <Figures reason={reason} />
        </>
      )}
    </>
  );
}

/** Why a position is winning or losing. */
export function Why({
  analysis,
  title,
  children,
}: {
  analysis: Analysis;
  title: string;
  children?: ComponentChildren;
}) {
  const { explanation, reason, grundy } = analysis;
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <PlainReason reason={reason} />
      {children}
      <Mathematics explanation={explanation} reason={reason}>
        {grundy !== null && <p class="muted">{t("why.grundy", { value: grundy })}</p>}
      </Mathematics>
    </section>
  );
}
