import type { Piece } from "../protocol.gen";

export interface Area {
  width: number;
  height: number;
}

/** What decides the room that a lane needs. `letters` is the length of the rule that stands over it. */
export interface LaneShape {
  size: number;
  piece: Piece;
  letters: number;
}

/** How the lanes are set: the width of one place, the places on a line, and the lanes side by side. */
export interface Fit {
  cell: number;
  perLine: number;
  columns: number;
  /** The most that one of them may take. */
  width: number;
  /** The height of a lane whose counters are stacked on edge. */
  stackHeight?: number;
}

/**
 * In pixels, as the style sheets draw them. Where heaps can split, each has its button in a `caption` under its pieces,
 * and not in the `margin`. Heaps are easiest to compare on one line each, so pieces that wrap must be
 * `worthWrapping` times as large.
 */
const WHOLE = { largest: 92, caption: 0, margin: 68, worthWrapping: 1.8 };
const SPLITTING = { largest: 64, caption: 18, margin: 20, worthWrapping: 4 };
const SMALLEST_CELL = 14;
/** The height of a piece's place, in widths. */
export const ASPECTS: Record<Piece, number> = { counter: 1, pin: 1.75, stick: 1.2 };
const RULE = { letter: 6.4, line: 16 };
const STACK = { thinnest: 1, thickest: 12, lowest: 19, highest: 56, margin: 62 };
const TRAY_PADDING = 12;
const SHORTEST_LANE = 32;
const ROW_GAP = 8;
const COLUMN_GAP = 16;
const MOST_COLUMNS = 8;
/** Lines break after a multiple of this, so that long heaps can be counted. */
const GROUP = 5;
const WORTH_A_COLUMN = 1.3;
/** Below this, pieces quickly get hard to hit. */
const EASY_CELL = 24;
/** Pieces on a phone, and those of a heap that wraps, stop growing here. */
const MODEST_CELL = 62;
const PHONE_WIDTH = 480;

const longestOf = (lanes: readonly LaneShape[]) => Math.max(1, ...lanes.map(({ size }) => size));

const columnCounts = (lanes: readonly LaneShape[]) => lanes.slice(0, MOST_COLUMNS).map((_, index) => index + 1);

const columnWidth = (area: Area, columns: number) => (area.width + COLUMN_GAP) / columns - COLUMN_GAP;

/** Finds the largest pieces with which every heap is inside the area, or nothing if they cannot all be drawn there. */
export function fit(shapes: readonly LaneShape[], splits: boolean, area: Area): Fit | undefined {
  const stacks = !splits && shapes.every(({ letters }) => letters === 0);
  return fitLying(shapes, splits, area) ?? (stacks ? fitStacked(shapes, area) : undefined);
}

function fitLying(lanes: readonly LaneShape[], splits: boolean, area: Area): Fit | undefined {
  const { largest, caption, margin, worthWrapping } = splits ? SPLITTING : WHOLE;
  const longest = longestOf(lanes);

  function heightOf({ cell, perLine, columns, width }: Fit): number {
    const heights = lanes.map(({ size, piece, letters }) => {
      const pieces = Math.ceil(size / perLine) * (cell * ASPECTS[piece] + caption);
      return Math.max(SHORTEST_LANE, pieces + TRAY_PADDING) + Math.ceil((letters * RULE.letter) / width) * RULE.line;
    });
    let height = -ROW_GAP;
    for (let first = 0; first < lanes.length; first += columns) {
      height += ROW_GAP + Math.max(...heights.slice(first, first + columns));
    }
    return height;
  }

  const candidates: Fit[] = [];
  for (const columns of columnCounts(lanes)) {
    for (let cell = largest; cell >= SMALLEST_CELL; cell--) {
      const most = Math.floor((columnWidth(area, columns) - margin) / cell);
      const perLine = most >= longest ? longest : most - (most % GROUP);
      const outsized = cell > MODEST_CELL && (perLine < longest || area.width < PHONE_WIDTH);
      const candidate = { cell, perLine, columns, width: columnWidth(area, columns) };
      if (perLine > 0 && !outsized && heightOf(candidate) <= area.height) candidates.push(candidate);
    }
  }

  const merit = ({ cell, perLine, columns }: Fit) =>
    (cell * Math.min(1, cell / EASY_CELL) ** 2) /
    (perLine < longest ? worthWrapping : 1) /
    WORTH_A_COLUMN ** (columns - 1);
  return candidates.sort((a, b) => merit(b) - merit(a))[0];
}

function fitStacked(lanes: readonly LaneShape[], area: Area): Fit | undefined {
  const perLine = longestOf(lanes);
  return columnCounts(lanes)
    .map((columns) => ({
      cell: Math.min(STACK.thickest, (columnWidth(area, columns) - STACK.margin) / perLine),
      perLine,
      columns,
      width: columnWidth(area, columns),
      stackHeight: Math.min(STACK.highest, Math.floor(area.height / Math.ceil(lanes.length / columns))),
    }))
    .find(({ cell, stackHeight }) => cell >= STACK.thinnest && stackHeight >= STACK.lowest);
}
