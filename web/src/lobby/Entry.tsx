import type { ComponentChildren } from "preact";
import { describeClock, describeStart } from "../game/words";
import { sideBySide } from "../i18n/formats";
import type { Player, Seek } from "../protocol.gen";
import { Avatar } from "../ui/Avatar";
import { PlayerName } from "../ui/PlayerName";

interface EntryProps {
  player: Player;
  /** Left out, the entry goes by the player's name. */
  title?: string;
  /** A seek or a match. */
  terms: Pick<Seek, "rules" | "game" | "clock">;
  /** What can be done with it. */
  children: ComponentChildren;
}

/** One line in a list of seeks or matches. */
export function Entry({ player, title, terms, children }: EntryProps) {
  return (
    <li class="entry">
      <Avatar player={player} />
      <div class="entry-words">
        <strong>{title ?? <PlayerName player={player} />}</strong>
        <small>{sideBySide(terms.rules.name, describeStart(terms.game), describeClock(terms.clock))}</small>
      </div>
      {children}
    </li>
  );
}
