import { useEffect, useRef } from "preact/hooks";
import { formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Verdict } from "../protocol.gen";
import { VerdictSign } from "./VerdictSign";

interface MoveListProps {
  moves: readonly string[];
  verdicts?: readonly Verdict[];
  /** The ply that the board shows, if it shows one. */
  current?: number;
  onSelect?(ply: number): void;
}

export function MoveList({ moves, verdicts, current, onSelect }: MoveListProps) {
  const list = useRef<HTMLOListElement>(null);
  const inView = Math.min(current ?? moves.length, moves.length - 1);

  // Scrolls the list alone: scrollIntoView would move the page, and the board with it.
  useEffect(() => {
    const item = list.current?.children[inView];
    if (item instanceof HTMLElement) list.current?.scrollTo(0, item.offsetTop - list.current.clientHeight / 2);
  }, [inView]);

  return (
    <section class="card stack" aria-label={t("moves.title")}>
      <h2 class="eyebrow">{t("moves.title")}</h2>
      {moves.length === 0 && <p class="muted">{t("moves.none")}</p>}
      <ol class="move-list" ref={list} translate={false}>
        {moves.map((move, ply) => {
          const verdict = verdicts?.[ply];
          return (
            <li key={ply}>
              <button type="button" aria-current={ply === current} disabled={!onSelect} onClick={() => onSelect?.(ply)}>
                <small>{formatNumber(ply + 1)}</small> <span class="move-text">{move}</span>
                {verdict && <VerdictSign verdict={verdict} />}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
