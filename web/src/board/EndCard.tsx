import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/messages";
import { classes } from "../ui/classes";
import { NOTICING_MS, useSettling } from "../ui/useSettling";

interface EndCardProps {
  headline?: string;
  /** Whether it is a win for someone at this screen. */
  won: boolean;
  children: ComponentChildren;
}

/** The overlay of a game that is over. It takes the focus from the controls that went with the game. */
export function EndCard({ headline, won, children }: EndCardProps) {
  const settling = useSettling(NOTICING_MS);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement?.matches("body, .board *")) card.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section
      class={classes("card result centered", won && "won", settling && "settling")}
      aria-label={t("result.label")}
      tabIndex={-1}
      ref={card}
    >
      <span class="result-medal of-counters" aria-hidden="true">
        <i class="piece" />
      </span>
      <h2>{headline}</h2>
      {children}
    </section>
  );
}
