import { classes } from "../ui/classes";
import type { Fit } from "./fit";
import { HeapButton } from "./HeapButton";
import { type Highlight, highlightsIn, Place, targetOf } from "./Place";
import { pointing } from "./pointer";
import { isBlocked, type Scene } from "./scene";

/** The heaps as rows of pieces. */
export function Lanes({ scene, fit }: { scene: Scene; fit: Fit }) {
  const { rules, layout, hand } = scene;
  const { cell, perLine, columns, stackHeight } = fit;
  const highlights = highlightsIn(scene);

  return (
    <div
      class={classes("lanes", stackHeight ? "stacked" : `of-${rules.piece}s`, hand && "live")}
      style={{ "--cell": `${cell}px`, "--per-line": perLine, "--columns": columns, "--stack": `${stackHeight ?? 0}px` }}
      {...pointing(targetOf, cell, hand?.make)}
    >
      {layout.lanes.map((_, lane) => (
        <Lane key={lane} scene={scene} lane={lane} perLine={perLine} highlights={highlights} />
      ))}
    </div>
  );
}

interface LaneProps {
  scene: Scene;
  lane: number;
  perLine: number;
  highlights: Highlight[];
}

function Lane({ scene, lane, perLine, highlights }: LaneProps) {
  const { rules, layout } = scene;
  const places = layout.lanes[lane] ?? 0;
  // A row of pins may come to hold several heaps, so each carries its button under its first pin.
  const splits = rules.piece === "pin";

  function renderPlace(place: number) {
    const heap = layout.heaps.findIndex((span) => span.lane === lane && span.offset === place && span.size > 0);
    return (
      <Place key={place} scene={scene} highlights={highlights} lane={lane} place={place}>
        {/* Pins at the two ends of a line break are neighbours, which a drawn path shows. */}
        {splits && place > 0 && place % perLine === 0 && <i class="turn" />}
        {splits && heap >= 0 && <HeapButton scene={scene} heap={heap} />}
      </Place>
    );
  }

  return (
    <div class={classes("lane", rules.colors?.[lane], !splits && isBlocked(scene, lane) && "locked")}>
      {!splits && <HeapButton scene={scene} heap={lane} />}
      <div class="tray">{Array.from({ length: places }, (_, place) => renderPlace(place))}</div>
    </div>
  );
}
