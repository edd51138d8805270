import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/messages";
import { Button } from "../ui/Button";

interface StepperProps {
  step: number;
  last: number;
  onStep(step: number): void;
}

/** Buttons to move through steps 0 to `last`. The arrow keys, Home and End do the same from anywhere on the page. */
export function Stepper({ step, last, onStep }: StepperProps) {
  const reachable = (to: number) => to >= 0 && to <= last && to !== step;

  useLayoutEffect(() => {
    const targets: Record<string, number | undefined> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      Home: 0,
      End: last,
    };
    function onKeyDown(event: KeyboardEvent) {
      const to = targets[event.key];
      const keysAreTaken = (event.target as Element).closest("input, textarea, select, dialog, .figure-scroll");
      if (to === undefined || keysAreTaken || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      if (reachable(to)) onStep(to);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const jump = (to: number) => ({ unavailable: !reachable(to), onClick: () => onStep(to) });
  return (
    <div class="stepper with-ends">
      <Button icon="first" label={t("review.first")} {...jump(0)} />
      <Button icon="previous" label={t("review.previous")} {...jump(step - 1)} />
      <Button icon="next" label={t("review.next")} {...jump(step + 1)} />
      <Button icon="last" label={t("review.final")} {...jump(last)} />
    </div>
  );
}
