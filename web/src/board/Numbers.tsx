import { parseMove } from "../game/notation";
import { classes } from "../ui/classes";
import { takeFrom } from "./draft";
import { HeapButton } from "./HeapButton";
import { PartRule } from "./PartRule";
import { isBlocked, type Scene } from "./scene";

const FEW_HEAPS = 12;

/** The heaps as numbers, for positions too large to draw. */
export function Numbers({ scene }: { scene: Scene }) {
  const { layout, rules, marks, hand } = scene;
  const takes = hand?.draft.length ? hand.draft : marks.flatMap((mark) => parseMove(mark.move));
  return (
    <div class={classes("numbers", layout.heaps.length > FEW_HEAPS && "many")}>
      {rules.parts?.map((part) => (
        <PartRule key={part.code} part={part} />
      ))}
      {layout.heaps.map((span, heap) => {
        const take = takeFrom(takes, heap);
        const trace = layout.taken
          .at(-1)
          ?.find((gap) => gap.lane === span.lane && gap.offset === span.offset + span.size);
        const shown = take?.amount ?? trace?.size;
        return (
          <div key={heap} class={classes("number", rules.colors?.[heap], isBlocked(scene, heap) && "locked")}>
            {scene.parts[span.lane] && <small class="number-part">{scene.parts[span.lane]?.name}</small>}
            <HeapButton scene={scene} heap={heap} />
            {Boolean(shown) && <span class={classes("number-take", !take && "trace")}>−{shown}</span>}
          </div>
        );
      })}
    </div>
  );
}
