import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatMove, parseMove, type Take } from "../game/notation";
import { describeTakes } from "../game/words";
import { t } from "../i18n/messages";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { isGathered, nearestTake, resized, shifted } from "./draft";
import { KEYS_HELP_ID } from "./HeapButton";
import type { Hand } from "./useHand";

interface MoveBarProps {
  hand?: Hand;
  status: ComponentChildren;
  problem?: string;
  controls?: ComponentChildren;
  /** Whether the board is one on which moves are made at all. */
  typing: boolean;
}

function advice({ options: { playable }, preview }: Hand): string {
  if (preview.length > 0) return t("move.preview", { takes: describeTakes(preview) });
  if (playable.blocked) return playable.blocked;
  if (isGathered(playable)) return t("move.chooseHeaps", { count: playable.max_heaps });
  return playable.split ? t("move.choosePins") : t("move.choose");
}

/** The foot of the board: what is going on, or the controls of the move that is being made. */
export function MoveBar({ hand, status, problem, controls, typing }: MoveBarProps) {
  const [unreadable, setUnreadable] = useState(false);
  const take = hand?.draft.at(-1);
  const refused = hand?.refused ? hand.options.playable.blocked : undefined;
  const complaint = unreadable ? t("move.unreadable") : (refused ?? problem);

  return (
    <div class="move-bar">
      <div class={take ? "move-status behind-draft" : "move-status"}>
        <p class="status" role="status">
          {status}
        </p>
        {complaint ? (
          <p class="complaint" role="alert">
            {complaint}
          </p>
        ) : (
          hand && <p class="advice">{advice(hand)}</p>
        )}
      </div>
      {hand && take && <DraftControls hand={hand} take={take} />}
      {typing && !take && <TypedMove hand={hand} onRead={(readable) => setUnreadable(!readable)} />}
      {!take && controls}
      <p class="visually-hidden" aria-live="polite">
        {hand && take && t("move.selected", { takes: describeTakes(hand.draft) })}
      </p>
      <p id={KEYS_HELP_ID} hidden>
        {t("move.keys")} {hand?.options.playable.split && t("move.slideKeys")}
      </p>
    </div>
  );
}

function DraftControls({ hand, take }: { hand: Hand; take: Take }) {
  const { options } = hand;
  const change = (next?: Take) => ({ unavailable: !next, onClick: () => hand.put(next) });
  return (
    <Form class="draft" onSubmit={() => hand.play()}>
      <div class="stepper">
        {options.playable.split && (
          <Button icon="previous" label={t("move.left")} {...change(shifted(options, take, -1))} />
        )}
        <Button icon="minus" label={t("move.fewer")} {...change(resized(options, take, -1))} />
        {!options.playable.split && <Amount hand={hand} take={take} />}
        <Button icon="plus" label={t("move.more")} {...change(resized(options, take, 1))} />
        {options.playable.split && (
          <Button icon="next" label={t("move.right")} {...change(shifted(options, take, 1))} />
        )}
      </div>
      <Button tone="primary">{t("move.take", { move: formatMove(hand.draft).replaceAll(",", ", ") })}</Button>
      <Button icon="close" label={t("move.putBack")} tone="quiet" onClick={() => hand.select([])} />
    </Form>
  );
}

/** The amount, which can also be typed. The button beside it always names the nearest move that is allowed. */
function Amount({ hand, take }: { hand: Hand; take: Take }) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      aria-label={t("move.amount")}
      inputMode="numeric"
      style={{ "--digits": String(take.amount).length }}
      value={typed ?? take.amount}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        if (/^\d+$/.test(value)) hand.put(nearestTake(hand.options, take.heap, Number(value)));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** Stays in place between turns, so that a whole match can be typed without losing the focus. */
function TypedMove({ hand, onRead }: { hand?: Hand; onRead(readable: boolean): void }) {
  const [text, setText] = useState("");

  function submit() {
    const takes = parseMove(text);
    onRead(takes.length > 0);
    if (!hand || takes.length === 0) return;
    hand.play(formatMove(takes));
    setText("");
  }

  return (
    <Form class="typed-move" onSubmit={submit}>
      <input
        aria-label={t("move.type")}
        placeholder={t("move.typeExample")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          onRead(true);
        }}
        onBlur={() => onRead(true)}
      />
    </Form>
  );
}
