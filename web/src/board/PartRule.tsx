import type { Part } from "../protocol.gen";

/** The rule of some rows of a mixed board. */
export function PartRule({ part }: { part: Part }) {
  return (
    <p class="part-rule">
      <strong>{part.name}</strong> {part.move}
    </p>
  );
}
