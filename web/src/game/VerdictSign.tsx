import type { Verdict } from "../protocol.gen";
import { Icon, type IconName } from "../ui/Icon";
import { describeVerdict } from "./words";

const SIGNS: Record<Verdict, IconName> = { winning: "check", blunder: "close", doomed: "minus" };

export function VerdictSign({ verdict }: { verdict: Verdict }) {
  return (
    <span class={`verdict-sign ${verdict}`} role="img" aria-label={describeVerdict(verdict)}>
      <Icon name={SIGNS[verdict]} />
    </span>
  );
}
