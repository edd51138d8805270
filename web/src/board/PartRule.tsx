import { rich } from "../i18n/messages";
import type { Part } from "../protocol.gen";

/** The rule of some rows of a mixed board. */
export function PartRule({ part }: { part: Part }) {
  return <p class="part-rule">{rich("board.partRule", { name: <strong>{part.name}</strong>, rule: part.move })}</p>;
}
