import type { ComponentChildren } from "preact";
import { describeClock, describeFirst, describeStart, titleOf } from "../game/words";
import { sideBySide } from "../i18n/formats";
import { type Action, useAction } from "../net/useAction";
import type { Match, Player, Seek } from "../protocol.gen";
import { me } from "../state/session";
import { Avatar } from "../ui/Avatar";
import { PlayerName } from "../ui/PlayerName";
import { Problem } from "../ui/states";

interface EntryProps {
  player: Player;
  /** Left out, the entry goes by the player's name. */
  title?: string;
  /** Makes the name a link to the profile, where it can be reported. */
  linked?: boolean;
  /** What has happened, or is waiting to. */
  news?: string;
  terms?: Seek | Match;
  /** What can be done with it. A failure of what is run is shown in the entry. */
  children(run: Action["run"]): ComponentChildren;
}

function describeTerms(terms: Seek | Match): string {
  const [title, start] = [titleOf(terms.rules), describeStart(terms.game)];
  return sideBySide(
    title,
    !(terms.rules.preset && title.includes(start)) && start,
    describeClock(terms.clock),
    "first" in terms && describeFirst(terms.first, terms.player.id === me.value?.id),
  );
}

/** One line in a list of seeks, matches or players. */
export function Entry({ player, title, linked, news, terms, children }: EntryProps) {
  const action = useAction();
  return (
    <li class="entry">
      <Avatar player={player} />
      <div class="entry-words">
        <strong>{title ?? <PlayerName player={player} linked={linked} />}</strong>
        {news && <span class="entry-news">{news}</span>}
        {terms && <small>{describeTerms(terms)}</small>}
      </div>
      <div class="entry-actions">{children(action.run)}</div>
      <Problem refusal={action.refusal} />
    </li>
  );
}
