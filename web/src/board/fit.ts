import type { Piece } from "../protocol.gen";

export interface Area {
  width: number;
  height: number;
}

/** How the lanes are set: the width of one place, the places on a line, and the lanes side by side. */
export interface Fit {
  cell: number;
  perLine: number;
  columns: number;
  /** The height of a lane whose counters are stacked on edge. */
  stackHeight?: number;
}

/**
 * In pixels, as lanes.css draws them. A line's height is `aspect` cells and `caption` more. Heaps are easiest to
 * compare on one line each, so pieces that wrap must be `worthWrapping` times as large.
 */
const SHAPES = {
  counter: { smallest: 14, largest: 92, aspect: 1, caption: 0, margin: 68, worthWrapping: 1.8 },
  pin: { smallest: 14, largest: 64, aspect: 1.75, caption: 24, margin: 20, worthWrapping: 2.4 },
  stick: { smallest: 14, largest: 64, aspect: 1.75, caption: 24, margin: 20, worthWrapping: 2.4 },
};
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

const columnCounts = (lanes: readonly number[]) => lanes.slice(0, MOST_COLUMNS).map((_, index) => index + 1);

const columnWidth = (area: Area, columns: number) => (area.width + COLUMN_GAP) / columns - COLUMN_GAP;

/** Finds the largest pieces with which every heap is inside the area, or nothing if they cannot all be drawn there. */
export function fit(lanes: readonly number[], piece: Piece, area: Area): Fit | undefined {
  return fitLying(lanes, piece, area) ?? (piece === "counter" ? fitStacked(lanes, area) : undefined);
}

function fitLying(lanes: readonly number[], piece: Piece, area: Area): Fit | undefined {
  const { smallest, largest, aspect, caption, margin, worthWrapping } = SHAPES[piece];
  const longest = Math.max(1, ...lanes);

  function heightOf({ cell, perLine, columns }: Fit): number {
    let height = -ROW_GAP;
    for (let first = 0; first < lanes.length; first += columns) {
      const lines = Math.ceil(Math.max(...lanes.slice(first, first + columns)) / perLine);
      height += ROW_GAP + Math.max(SHORTEST_LANE, lines * (cell * aspect + caption) + TRAY_PADDING);
    }
    return height;
  }

  const candidates: Fit[] = [];
  for (const columns of columnCounts(lanes)) {
    for (let cell = largest; cell >= smallest; cell--) {
      const most = Math.floor((columnWidth(area, columns) - margin) / cell);
      const perLine = most >= longest ? longest : most - (most % GROUP);
      const outsized = cell > MODEST_CELL && (perLine < longest || area.width < PHONE_WIDTH);
      const candidate = { cell, perLine, columns };
      if (perLine > 0 && !outsized && heightOf(candidate) <= area.height) candidates.push(candidate);
    }
  }

  const merit = ({ cell, perLine, columns }: Fit) =>
    (cell * Math.min(1, cell / EASY_CELL) ** 2) /
    (perLine < longest ? worthWrapping : 1) /
    WORTH_A_COLUMN ** (columns - 1);
  return candidates.sort((a, b) => merit(b) - merit(a))[0];
}

function fitStacked(lanes: readonly number[], area: Area): Fit | undefined {
  const perLine = Math.max(1, ...lanes);
  return columnCounts(lanes)
    .map((columns) => ({
      cell: Math.min(STACK.thickest, (columnWidth(area, columns) - STACK.margin) / perLine),
      perLine,
      columns,
      stackHeight: Math.min(STACK.highest, Math.floor(area.height / Math.ceil(lanes.length / columns))),
    }))
    .find(({ cell, stackHeight }) => cell >= STACK.thinnest && stackHeight >= STACK.lowest);
}
