import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Area, ASPECTS } from "../board/fit";
import { HeapButton } from "../board/HeapButton";
import { highlightsIn, Place, targetOf } from "../board/Place";
import { pointing } from "../board/pointer";
import { pieceIn, type Scene } from "../board/scene";
import { useArea } from "../board/useArea";
import { t } from "../i18n/messages";
import type { Picture } from "../protocol.gen";
import { classes } from "../ui/classes";
import { type Arrangement, arrange, type Box, DETOUR, LABEL_WIDTH, type PlacedGroup, type Point } from "./regroup";

interface RegroupedProps {
  picture: Picture;
  scene: Scene;
  area: Area;
  /** Stands in if the picture does not fit. */
  usual(area: Area): ComponentChildren;
}

/** The board's own pieces, moved into the groups that show why the position is winning or losing. They can be played. */
export function Regrouped({ picture, scene, area, usual }: RegroupedProps) {
  const [caption, captionArea] = useArea();
  const room = { width: area.width, height: area.height - (captionArea?.height ?? 0) };
  const aspect = Math.max(...scene.layout.lanes.map((_, lane) => ASPECTS[pieceIn(scene, lane)]));
  const arranged = useMemo(() => arrange(picture, room, aspect), [picture, room.width, room.height, aspect]);
  return (
    <div class="regrouped">
      {captionArea && (arranged ? <Groups picture={picture} scene={scene} arranged={arranged} /> : usual(room))}
      <div class="regrouped-caption" ref={caption}>
        <p key={picture.caption} class={classes(!arranged && "unused")}>
          {picture.caption}
        </p>
        <p class={classes(arranged && "unused")}>{t("why.noRoom")}</p>
      </div>
    </div>
  );
}

const at = ({ x, y }: Point) => ({ "--x": `${x}px`, "--y": `${y}px` });
const over = (box: Box) => ({ ...at(box), width: `${box.width}px`, height: `${box.height}px` });

function Groups({ picture, scene, arranged }: { picture: Picture; scene: Scene; arranged: Arrangement }) {
  const { cell, font, width, height, columns, rows } = arranged;
  const groups = rows.flatMap((row) => row.groups);
  return (
    <div
      class={classes("groups", scene.hand && "live")}
      style={{ width: `${width}px`, height: `${height}px`, "--cell": `${cell}px`, "--heading": `${font}px` }}
      {...pointing(targetOf, cell, scene.hand?.make)}
    >
      {/* Keyed by the position, so that it is drawn anew once the pieces have moved. */}
      <div key={scene.layout.taken.length} class="annotations of-counters" aria-hidden="true">
        {columns.map((box, index) => (
          <span key={index} class="column-heading" style={over(box)}>
            {picture.columns[index]?.heading}
          </span>
        ))}
        <Joins picture={picture} arranged={arranged} />
        {groups.flatMap(({ group, boxes }) =>
          boxes.map((box) => <i class={`group ${group.role}`} style={over(box)} />),
        )}
        {groups.flatMap(({ group, pieces }) =>
          group.imagined ? pieces.map((point) => <i class="ring" style={at(point)} />) : [],
        )}
      </div>
      {rows.map(({ box }, index) => {
        const { heap, label } = picture.rows[index] ?? {};
        return (
          <div key={heap ?? "extra"} class="row-label" style={over(box)}>
            {heap === undefined ? label : <HeapButton scene={scene} heap={heap} />}
          </div>
        );
      })}
      <Pieces picture={picture} scene={scene} arranged={arranged} />
    </div>
  );
}

/** A line runs down through the groups of a set, or around the right of straight ones, where others may lie between. */
function Joins({ picture, arranged }: { picture: Picture; arranged: Arrangement }) {
  const sets: PlacedGroup[][] = [];
  for (const placed of arranged.rows.flatMap((row) => row.groups)) {
    const { set } = placed.group;
    if (set) sets[set] = [...(sets[set] ?? []), placed];
  }

  function pathOf(set: PlacedGroup[]): string {
    const column = set[0]?.group.column ?? 0;
    const { x: left = 0, width = 0 } = arranged.columns[column] ?? {};
    const boxes = set.flatMap((placed) => placed.boxes);
    return boxes
      .slice(1)
      .map((lower, index) => {
        const upper = boxes[index] ?? lower;
        if (!picture.columns[column]?.straight) return `M${left + width / 2} ${upper.y + upper.height}V${lower.y}`;
        const end = upper.x + upper.width;
        return `M${end} ${upper.y + upper.height / 2}H${left + width + DETOUR}V${lower.y + lower.height / 2}H${end}`;
      })
      .join("");
  }

  return (
    <svg class="joins" aria-hidden="true">
      {Object.values(sets).map((set) => (
        <path d={pathOf(set)} pathLength={1} />
      ))}
    </svg>
  );
}

/** Each piece keeps its element from one position to the next, so that it slides to its new group or leaves the table. */
function Pieces({ picture, scene, arranged }: { picture: Picture; scene: Scene; arranged: Arrangement }) {
  const { rules, layout } = scene;
  const known = useRef(new Map<string, { lane: number; place: number; point: Point; start: Point }>()).current;
  const longest = Math.max(...layout.heaps.map((span) => span.size));
  const step = Math.min(arranged.cell, (arranged.width - LABEL_WIDTH) / longest);
  const present = new Set<string>();

  arranged.rows.forEach(({ box, groups }, row) => {
    const span = layout.heaps[picture.rows[row]?.heap ?? -1];
    if (!span) return;
    groups
      .flatMap(({ group, pieces }) => (group.imagined ? [] : pieces))
      .forEach((point, index) => {
        const place = span.offset + index;
        const start = { x: LABEL_WIDTH + index * step, y: box.y + (box.height - arranged.cell) / 2 };
        known.set(`${span.lane} ${place}`, { lane: span.lane, place, point, start });
        present.add(`${span.lane} ${place}`);
      });
  });

  // The marks that taken pieces leave would lie among the groups.
  const highlights = highlightsIn({ ...scene, layout: { ...layout, taken: [] } });
  return (
    <div>
      {[...known].map(([key, { lane, place, point, start }]) => (
        <div
          key={key}
          class={classes(`of-${pieceIn(scene, lane)}s`, rules.colors?.[lane], !present.has(key) && "gone")}
        >
          <Place
            scene={scene}
            highlights={highlights}
            lane={lane}
            place={place}
            style={{ ...at(point), "--from-x": `${start.x}px`, "--from-y": `${start.y}px` }}
          />
        </div>
      ))}
    </div>
  );
}
