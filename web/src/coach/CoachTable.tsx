import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board, type BoardProps } from "../board/Board";
import { Table } from "../board/Table";
import { t } from "../i18n/messages";
import type { Analysis, Step } from "../protocol.gen";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Why } from "./Why";
import { showingWhy, useWhy } from "./WhyBoard";

/** What the coach has to say of the position now on the board. */
export interface Remark {
  kind: "right" | "wrong" | "hint";
  title: string;
  text?: string;
}

const ICONS = { right: "check", wrong: "close", hint: "bulb" } as const;

interface CoachTableProps {
  head: ComponentChildren;
  task: string;
  /** In a lesson, it says whether the reason is on the board from the start, on request, or not at all. */
  step?: Step;
  remark?: Remark;
  board: BoardProps;
  analysis: Analysis;
  /** Whether the outcome of the position on the board is no longer a secret. */
  told: boolean;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A task, its board and its buttons, all on one screen. */
export function CoachTable({ head, task, step, remark, analysis, told, actions, children, ...props }: CoachTableProps) {
  const [chosen, choose] = useState(step ? Boolean(step.show_reason) : showingWhy.value);
  const offered = step ? !step.hide_reason : told;
  const { board, tools, watched } = useWhy(props.board, {
    analysis,
    shown: offered ? chosen : undefined,
    onShow: choose,
  });
  // On a phone a remark covers the task, which can be brought back.
  const said = remark && `${remark.title} ${remark.text}`;
  const [rereadingAt, setRereadingAt] = useState<string>();
  const rereading = Boolean(said) && rereadingAt === said;

  return (
    <Table
      fillsScreen
      head={
        <div class={classes("coaching", step && "in-lesson")}>
          <div class="coaching-head">
            {head}
            {said && (
              <Button
                icon="book"
                tone="quiet"
                label={t("coach.reread")}
                pressed={rereading}
                onClick={() => setRereadingAt(rereading ? undefined : said)}
              />
            )}
          </div>
          <div class={classes("speech", said && (rereading ? "rereading" : "remarking"))}>
            <p class="task">{task}</p>
            {/* The region is there before it has anything to say, so that screen readers hear it fill. */}
            <div class="live-region" role="status">
              {remark && (
                <p key={said} class={`remark ${remark.kind}`}>
                  <Icon name={ICONS[remark.kind]} />
                  <strong>{remark.title}</strong> <span>{remark.text}</span>
                </p>
              )}
            </div>
          </div>
        </div>
      }
      board={<Board {...board} />}
      actions={
        <>
          {actions}
          {tools}
        </>
      }
    >
      {told && offered && <Why analysis={watched ?? analysis} title={t("coach.thisPosition")} />}
      {children}
    </Table>
  );
}
