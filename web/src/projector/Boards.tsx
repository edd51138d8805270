import { useRef } from "preact/hooks";
import { PartRule } from "../board/PartRule";
import { partsOf } from "../board/scene";
import { t } from "../i18n/messages";
import type { Contest } from "../protocol.gen";
import { LiveBoard } from "./LiveBoard";

const MOST_BOARDS = 16;

/** A match keeps its place while it runs, and its result stays until a new match needs the place. */
function seat(places: readonly string[], running: readonly string[]): string[] {
  const waiting = running.filter((id) => !places.includes(id));
  const kept = places.map((id) => (running.includes(id) ? id : (waiting.shift() ?? id)));
  return [...kept, ...waiting].slice(0, MOST_BOARDS);
}

export function Boards({ running, contest: { rules, game } }: { running: readonly string[]; contest: Contest }) {
  const places = useRef<string[]>([]);
  places.current = seat(places.current, running);
  const count = places.current.length;
  return (
    <div class="boards">
      <p>
        {rules.move} <strong>{rules.goal}</strong>
      </p>
      {rules.parts && (
        <div class="boards-parts">
          {partsOf(rules, [...new Set(game.codes)]).map((part) => part && <PartRule key={part.code} part={part} />)}
        </div>
      )}
      {count === 0 ? (
        <p class="display stage-note">{t("projector.noMatches")}</p>
      ) : (
        <ul aria-label={t("watch.title")} style={{ "--columns": Math.ceil(Math.sqrt(count)) }}>
          {places.current.map((id) => (
            <LiveBoard key={id} id={id} />
          ))}
        </ul>
      )}
    </div>
  );
}
