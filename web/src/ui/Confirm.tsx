import type { ComponentChildren } from "preact";
import { useAction } from "../net/useAction";
import { Button } from "./Button";
import { classes } from "./classes";
import { Dialog } from "./Dialog";
import { Form } from "./fields";
import { Problem } from "./states";
import { DOUBLE_TAP_MS, useSettling } from "./useSettling";

interface ConfirmProps {
  question: string;
  /** The words on the two buttons. */
  yes: string;
  no: string;
  onConfirm(): Promise<unknown>;
  onClose(): void;
  /** What will happen. */
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ question, yes, no, onConfirm, onClose, children }: ConfirmProps) {
  const action = useAction();
  const settling = useSettling(DOUBLE_TAP_MS);
  return (
    <Dialog title={question} onClose={onClose}>
      <Form onSubmit={() => action.run(onConfirm)}>
        {children}
        <div class={classes("dialog-foot", settling && "settling")}>
          <Problem refusal={action.refusal} />
          <Button onClick={onClose}>{no}</Button>
          <Button tone="danger">{yes}</Button>
        </div>
      </Form>
    </Dialog>
  );
}
