import { useLayoutEffect } from "preact/hooks";
import { covers, layOut } from "../board/layout";
import { partsOf, pieceIn } from "../board/scene";
import { EntrantName } from "../contest/EntrantName";
import { SEATS, seatToMove } from "../game/seats";
import { describeHeaps } from "../game/words";
import { formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { follow, liveMatches } from "../state/matches";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";

/** Past either of these the pieces would be too fine to see from the back, and the heaps are shown as numbers. */
const MOST_DRAWN = { lanes: 6, inOneLane: 24 };
/** A lone heap of counters is laid in lines of at most this many. */
const LINE = 8;

export function LiveBoard({ id }: { id: string }) {
  useLayoutEffect(() => follow(id), [id]);
  const match = liveMatches.value[id]?.match;
  if (!match) return <li class="live-board" />;
  return (
    <li class={classes("live-board", match.result && "finished")}>
      <div class="live-names">
        {SEATS.map((seat) => {
          const won = match.result?.winner === seat;
          const marked = match.result ? won : seatToMove(match) === seat;
          return (
            <span key={seat} class={classes(marked && "marked")}>
              {marked && (
                <span role="img" aria-label={t(won ? "standing.winner" : "standing.toMove")}>
                  <Icon name={won ? "trophy" : "play"} />
                </span>
              )}
              <EntrantName {...match.players[seat]} />
            </span>
          );
        })}
      </div>
      <div class="live-pieces" role="img" aria-label={describeHeaps(match.heaps)}>
        <Pieces match={match} />
      </div>
    </li>
  );
}

/** Every piece keeps its place, and one that has been taken leaves a hollow. */
function Pieces({ match: { game, moves, heaps: sizes, rules } }: { match: Match }) {
  const { lanes, heaps } = layOut(game.heaps ?? [], moves);
  if (lanes.length > MOST_DRAWN.lanes || Math.max(...lanes) > MOST_DRAWN.inOneLane) {
    return (
      <p class="live-numbers">
        {sizes
          .filter((size) => size > 0)
          .map(formatNumber)
          .join(" ")}
      </p>
    );
  }
  const parts = partsOf(rules, game.codes);
  const piled = lanes.length === 1 && rules.piece === "counter" && !rules.splits;
  const rows = lanes.flatMap((size, lane) => {
    const lines = piled ? Math.ceil(size / LINE) : 1;
    const width = Math.ceil(size / lines);
    const heapAt = (place: number) => heaps.find((heap) => covers(heap, lane, place));
    const filled = Array.from({ length: size }, (_, place) =>
      classes("piece", heapAt(place) ? heapAt(place)?.offset === place && heapAt(place - 1) && "apart" : "hollow"),
    );
    return Array.from({ length: lines }, (_, line) => ({
      lane,
      filled: filled.slice(line * width, (line + 1) * width),
    }));
  });
  return (
    <div
      class="miniature"
      style={{ "--longest": Math.max(1, ...rows.map(({ filled }) => filled.length)), "--rows": rows.length }}
    >
      {rows.map(({ lane, filled }, row) => (
        <div key={row} class={classes(`of-${pieceIn({ rules, parts }, lane)}s`, rules.colors?.[lane])}>
          {filled.map((look, place) => (
            <i key={place} class={look} />
          ))}
        </div>
      ))}
    </div>
  );
}
