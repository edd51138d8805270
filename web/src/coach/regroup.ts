import type { Area } from "../board/fit";
import type { Group, Picture } from "../protocol.gen";

export interface Point {
  x: number;
  y: number;
}

export type Box = Point & Area;

export interface PlacedGroup {
  group: Group;
  /** One for each part of the group. */
  boxes: Box[];
  /** The corner of each piece's place, in the order of the heap. */
  pieces: Point[];
}

/** Where everything in a picture goes, in pixels. */
export interface Arrangement extends Area {
  /** The width of one place. */
  cell: number;
  /** The size of the headings' letters. */
  font: number;
  columns: Box[];
  rows: { box: Box; groups: PlacedGroup[] }[];
}

/** In pixels, as regrouped.css draws them. */
export const LABEL_WIDTH = 56;
/** A heading's font grows with the pieces. Its lines and letters are measured in ems. */
const HEADING = { smallest: 12, largest: 20, perCell: 0.36, perLine: 1.2, perLetter: 0.63 };
const ROW = { least: 14, leastGap: 5, mostGap: 12, gapPerCell: 0.7 };
const GAP = { columns: 14, parts: 8 };
/** How far to the right of their column a line goes around straight groups. */
export const DETOUR = 9;
const CELL = { largest: 68, smallest: 5 };
/** How many pieces deep a group may be. Straight groups are folded only if their pieces would be below this size. */
const DEPTHS = [1, 2, 4];
const FOLD_BELOW = 11;
/** Pieces in a line are easier to count and to pick, so deeper groups must be this much larger. */
const WORTH_DEPTH = 1.25;

interface Style {
  cell: number;
  depth: number;
  straightDepth: number;
  /** The height of a real piece's place, in cells. */
  aspect: number;
}

/** A power of two makes a full rectangle, no wider than it need be. */
function shapeOf(size: number, depth: number) {
  const across = Math.ceil(size / Math.min(depth, 2 ** Math.ceil(Math.log2(size) / 2)));
  return { across, down: Math.ceil(size / across) };
}

function measure(picture: Picture, group: Group, { cell, depth, straightDepth, aspect }: Style) {
  const size = group.each ?? group.size;
  const { across, down } = shapeOf(size, picture.columns[group.column]?.straight ? straightDepth : depth);
  const place = { width: cell, height: group.imagined ? cell : cell * aspect };
  const part = { width: across * place.width, height: down * place.height };
  const parts = group.size / size;
  return { size, down, place, part, parts, width: parts * (part.width + GAP.parts) - GAP.parts };
}

const rowGap = (cell: number) => Math.min(Math.max(ROW.leastGap, cell * ROW.gapPerCell), ROW.mostGap);

const sum = (sizes: number[], gap: number) => sizes.reduce((total, size) => total + size + gap, 0);

function frameOf(picture: Picture, style: Style) {
  const widest = picture.columns.map(() => 0);
  const heights = picture.rows.map(({ groups }) => {
    let height = ROW.least;
    for (const group of groups) {
      const { width, part } = measure(picture, group, style);
      widest[group.column] = Math.max(widest[group.column] ?? 0, width);
      height = Math.max(height, part.height);
    }
    return height;
  });
  const font = Math.min(Math.max(HEADING.smallest, style.cell * HEADING.perCell), HEADING.largest);
  // A heading that is longer than its column takes two lines.
  const headings = picture.columns.map(({ heading = "" }, column) => {
    const whole = heading.length * HEADING.perLetter * font;
    const longestWord = Math.max(...heading.split(" ").map((word) => word.length)) * HEADING.perLetter * font;
    const width = Math.max(widest[column] ?? 0, longestWord, whole / 2);
    return { width, lines: Math.ceil(whole / (width || 1)) };
  });
  const widths = headings.map(({ width }) => width);
  const top = Math.max(0, ...headings.map(({ lines }) => lines)) * HEADING.perLine * font;
  return {
    font,
    widest,
    widths,
    heights,
    top,
    width: LABEL_WIDTH + sum(widths, GAP.columns),
    height: top + sum(heights, rowGap(style.cell)),
  };
}

function largestFitting(picture: Picture, area: Area, shape: Omit<Style, "cell">): Style | undefined {
  for (let cell = CELL.largest; cell >= CELL.smallest; cell--) {
    const { width, height } = frameOf(picture, { ...shape, cell });
    if (width <= area.width && height <= area.height) return { ...shape, cell };
  }
  return undefined;
}

function chooseStyle(picture: Picture, area: Area, aspect: number): Style | undefined {
  const merit = ({ cell, depth, straightDepth }: Style) =>
    (straightDepth > 1 ? Math.min(cell, FOLD_BELOW) : cell) / WORTH_DEPTH ** Math.log2(depth) + cell / 1000;
  const fitting = DEPTHS.flatMap((straightDepth) =>
    DEPTHS.flatMap((depth) => largestFitting(picture, area, { depth, straightDepth, aspect }) ?? []),
  );
  const unfolded = fitting.filter(({ cell, straightDepth }) => straightDepth === 1 && cell >= FOLD_BELOW);
  return (unfolded.length > 0 ? unfolded : fitting).sort((a, b) => merit(b) - merit(a))[0];
}

/** Pieces run down each line of a group and then across, so that those to the right are still the ones taken first. */
function placeGroup(picture: Picture, group: Group, style: Style, left: number, row: Box): PlacedGroup {
  const { size, down, place, part, parts } = measure(picture, group, style);
  const y = row.y + (row.height - part.height) / 2;
  const boxes = Array.from({ length: parts }, (_, index) => ({
    ...part,
    x: left + index * (part.width + GAP.parts),
    y,
  }));
  const pieces = boxes.flatMap(({ x }) =>
    Array.from({ length: size }, (_, index) => ({
      x: x + Math.floor(index / down) * place.width,
      y: y + (index % down) * place.height,
    })),
  );
  return { group, boxes, pieces };
}

/** Lays a picture out with the largest pieces that the area allows, or gives nothing if it cannot hold them. */
export function arrange(picture: Picture, area: Area, aspect: number): Arrangement | undefined {
  const style = chooseStyle(picture, area, aspect);
  if (!style) return undefined;
  const { font, widest, widths, heights, top, width, height } = frameOf(picture, style);
  const columns = widths.map((width, index) => ({
    x: LABEL_WIDTH + sum(widths.slice(0, index), GAP.columns),
    y: 0,
    width,
    height: top,
  }));
  const lefts = columns.map(({ x, width }, index) => x + (width - (widest[index] ?? 0)) / 2);
  const rows = picture.rows.map(({ groups }, index) => {
    const y = top + rowGap(style.cell) / 2 + sum(heights.slice(0, index), rowGap(style.cell));
    const box = { x: 0, y, width: LABEL_WIDTH, height: heights[index] ?? 0 };
    return { box, groups: groups.map((group) => placeGroup(picture, group, style, lefts[group.column] ?? 0, box)) };
  });
  return { cell: style.cell, font, width, height, columns, rows };
}
