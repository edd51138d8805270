import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatMove, parseMove, type Take } from "../game/notation";
import { rich, t } from "../i18n/messages";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Form } from "../ui/fields";
import { adviceOn, describeDraft, describeHolding, describeObjection } from "./advice";
import { needsSplitTool, resized, shifted, slides } from "./draft";
import { KEYS_HELP_ID } from "./HeapButton";
import { canConfirm } from "./hand";
import type { Hand } from "./useHand";

/** What the owner of a board puts in its foot. */
export interface BarContent {
  /** One line on what is going on, which screen readers hear when it changes. */
  status: ComponentChildren;
  /** Why the last move was refused. */
  problem?: string;
  /** A sentence on the move before the user's turn. */
  lastMove?: string;
  /** Stands in place of that and of the advice on how to move. */
  hint?: string;
  controls?: ComponentChildren;
}

interface MoveBarProps extends BarContent {
  hand?: Hand;
  /** Set on a board where moves are made at all. */
  onTyped?(move: string): void;
  /** Whether rows can split, which takes more keys. */
  splits: boolean;
  /** Whether the heaps are shown as numbers, with no pieces to choose. */
  asNumbers: boolean;
  settling: boolean;
  /** Called when the page has been scrolled to show the Take button. */
  onScrolled(): void;
}

/** The foot of the board: what is going on, and the controls of the move that is being made. */
export function MoveBar(props: MoveBarProps) {
  const { hand, status, problem, lastMove, hint, controls, onTyped, splits, asNumbers, settling, onScrolled } = props;
  const [unreadable, setUnreadable] = useState(false);
  const take = hand?.draft.at(-1);
  const offersSplit = hand && needsSplitTool(hand.options.playable);
  const holding = hand && describeHolding(hand);
  const objection = hand && describeObjection(hand);
  const complaint = unreadable ? t("move.unreadable") : (objection ?? (take ? undefined : problem));
  const advice = hand && (holding ?? hint ?? [lastMove, adviceOn(hand, asNumbers)].join(" ").trim());

  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!take && !objection) return;
    const before = scrollY;
    bar.current?.scrollIntoView({ block: "nearest" });
    if (scrollY !== before) onScrolled();
  }, [Boolean(take), objection]);

  return (
    <div class={classes("move-bar", onTyped && "for-moves", take && "drafting", settling && "settling")} ref={bar}>
      <p class="status" role="status">
        {status}
      </p>
      {complaint ? (
        <p key={complaint} class="complaint" role="alert">
          {complaint}
        </p>
      ) : (
        hand && (
          <p key={advice} class={classes("advice", hint && !holding ? "hint" : "two-lines")}>
            {advice}
          </p>
        )
      )}
      {hand && take ? (
        <DraftControls hand={hand} take={take} />
      ) : (
        <div class={classes("move-controls", offersSplit && "splits")}>
          {onTyped && <TypedMove onMove={hand && onTyped} onRead={(readable) => setUnreadable(!readable)} />}
          {offersSplit && (
            <Button
              icon="scissors"
              pressed={hand.splitting}
              onClick={() => hand.make({ type: "splitting", on: !hand.splitting })}
            >
              {t("board.split")}
            </Button>
          )}
          {controls}
        </div>
      )}
      <p class="visually-hidden" aria-live="polite">
        {hand && take ? describeDraft(hand) : hint}
      </p>
      {onTyped && (
        <p id={KEYS_HELP_ID} class="keys-help">
          {t("move.keys")} {splits && t("move.slideKeys")}
        </p>
      )}
    </div>
  );
}

function DraftControls({ hand, take }: { hand: Hand; take: Take }) {
  const { options, make } = hand;
  const split = slides(options, take);
  const takes = take.amount > 0;
  const change = (type: "resize" | "slide", step: 1 | -1) => ({
    unavailable: !(type === "resize" ? resized : shifted)(options, take, step),
    onClick: () => make({ type, heap: take.heap, step }),
  });
  return (
    <Form class="draft" onSubmit={() => make({ type: "confirm" })}>
      <Button icon="close" label={t("move.putBack")} tone="quiet" onClick={() => make({ type: "clear" })} />
      <div class={classes("stepper", split && "sliding")}>
        {split && <Button icon="previous" label={t("move.left")} {...change("slide", -1)} />}
        {takes && <Button icon="minus" label={t("move.fewer")} {...change("resize", -1)} />}
        {!split && (
          <input
            aria-label={t("move.amount")}
            inputMode="numeric"
            style={{ "--digits": String(take.amount).length }}
            value={hand.typed ?? take.amount}
            onInput={(event) => make({ type: "amount", text: event.currentTarget.value })}
          />
        )}
        {takes && <Button icon="plus" label={t("move.more")} {...change("resize", 1)} />}
        {split && <Button icon="next" label={t("move.right")} {...change("slide", 1)} />}
      </div>
      <Button tone="primary" unavailable={!canConfirm(hand)}>
        <span class="two-lines">
          {rich(takes ? "move.take" : "move.split", { move: <Notation move={formatMove(hand.draft)} /> })}
        </span>
      </Button>
    </Form>
  );
}

/** A move that breaks over lines only between its takes. */
function Notation({ move }: { move: string }) {
  return (
    <bdi>
      {move.split(",").map((take, index) => (
        <Fragment key={take}>
          {index > 0 && ", "}
          <span class="notation" translate={false}>
            {take}
          </span>
        </Fragment>
      ))}
    </bdi>
  );
}

/** Stays in place between turns, so that a whole match can be typed without losing the focus. */
function TypedMove({ onMove, onRead }: { onMove?(move: string): void; onRead(readable: boolean): void }) {
  // Read when it is needed, since Enter can follow the last letter before anything has been rendered.
  const field = useRef<HTMLInputElement>(null);

  function submit() {
    const takes = parseMove(field.current?.value ?? "");
    onRead(takes.length > 0);
    if (!onMove || takes.length === 0) return;
    onMove(formatMove(takes));
    field.current?.form?.reset();
  }

  return (
    <Form class="typed-move" onSubmit={submit}>
      <input
        aria-label={t("move.type")}
        placeholder={t("move.typeExample")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        ref={field}
        onInput={() => onRead(true)}
        onBlur={() => onRead(true)}
      />
    </Form>
  );
}
