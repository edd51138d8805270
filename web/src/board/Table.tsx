import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";

interface TableProps {
  /** Comes before the board on a phone, and tops the side panel on a wide screen. */
  head: ComponentChildren;
  board: ComponentChildren;
  /** For a game in play: the head, the board and the actions are exactly as tall as the screen. */
  fillsScreen?: boolean;
  /** Small buttons that stay in view with the board. */
  actions?: ComponentChildren;
  /** The rest of the side panel. */
  children?: ComponentChildren;
}

/** The layout of every page that has a board. */
export function Table({ head, board, fillsScreen, actions, children }: TableProps) {
  return (
    <div class={classes("table", fillsScreen && "filling")}>
      <div class="table-head">{head}</div>
      <div class="table-board">{board}</div>
      {fillsScreen && <div class="table-actions">{actions}</div>}
      <div class="table-side">{children}</div>
    </div>
  );
}
