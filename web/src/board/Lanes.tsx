import { classes } from "../ui/classes";
import type { Fit } from "./fit";
import { HeapButton } from "./HeapButton";
import { PartRule } from "./PartRule";
import { type Highlight, highlightsIn, Place, targetOf } from "./Place";
import { pointing } from "./pointer";
import { isBlocked, pieceIn, type Scene } from "./scene";

/** The heaps as rows of pieces. */
export function Lanes({ scene, fit }: { scene: Scene; fit: Fit }) {
  const { rules, layout, hand } = scene;
  const { cell, perLine, columns, width, stackHeight } = fit;
  const highlights = highlightsIn(scene);

  return (
    <div
      class={classes("lanes", Boolean(stackHeight) && "stacked", rules.splits && "splitting", hand && "live")}
      style={{
        "--cell": `${cell}px`,
        "--per-line": perLine,
        "--columns": columns,
        "--width": `${width}px`,
        "--stack": `${stackHeight ?? 0}px`,
      }}
      {...pointing(targetOf, cell, hand?.make)}
    >
      {layout.lanes.map((_, lane) => (
        <Lane key={lane} scene={scene} lane={lane} fit={fit} highlights={highlights} />
      ))}
    </div>
  );
}

interface LaneProps {
  scene: Scene;
  lane: number;
  fit: Fit;
  highlights: Highlight[];
}

function Lane({ scene, lane, fit: { perLine, stackHeight }, highlights }: LaneProps) {
  const { rules, layout } = scene;
  const places = layout.lanes[lane] ?? 0;
  // A lane may come to hold several heaps, so each then carries its button under its first piece.
  const { splits } = rules;
  const part = scene.parts[lane];

  function renderPlace(place: number) {
    const heap = layout.heaps.findIndex((span) => span.lane === lane && span.offset === place && span.size > 0);
    return (
      <Place key={place} scene={scene} highlights={highlights} lane={lane} place={place}>
        {/* Pieces at the two ends of a line break are neighbours, which a drawn path shows. */}
        {splits && place > 0 && place % perLine === 0 && <i class="turn" />}
        {splits && heap >= 0 && <HeapButton scene={scene} heap={heap} />}
      </Place>
    );
  }

  return (
    <div
      class={classes(
        "lane",
        !stackHeight && `of-${pieceIn(scene, lane)}s`,
        rules.colors?.[lane],
        !splits && isBlocked(scene, lane) && "locked",
      )}
    >
      {part && <PartRule part={part} />}
      {!splits && <HeapButton scene={scene} heap={lane} />}
      <div class="tray">{Array.from({ length: places }, (_, place) => renderPlace(place))}</div>
    </div>
  );
}
