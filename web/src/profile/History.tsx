import { otherSeat, type Seat } from "../game/seats";
import { titleOf } from "../game/words";
import { formatDate, sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import { RatingShift } from "../match/SetResult";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Match } from "../protocol.gen";
import { matchPath, queryParam, withParam } from "../state/router";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { PlayerName } from "../ui/PlayerName";
import { Awaiting, EmptyHeap } from "../ui/states";
import { useFocusOnChange } from "../ui/useFocusOnChange";

const OUTCOMES = { void: "history.void", won: "history.won", lost: "history.lost" } as const;

/** Finished matches, a page at a time. The page is in the address, so that going back from a review returns to it. */
export function History({ playerId, own }: { playerId: string; own: boolean }) {
  const cursor = queryParam("cursor") ?? "";
  const remote = useRemote(() => api.history(playerId, cursor), cursor);
  const page = remote.value;
  const heading = useFocusOnChange(cursor);
  return (
    <section class="card stack" aria-labelledby="history">
      <h2 id="history" ref={heading} tabIndex={-1}>
        {t("history.title")}
      </h2>
      {!page && <Awaiting remote={remote} />}
      {page?.matches.length === 0 && !page.next && (
        <div class="centered">
          <EmptyHeap />
          <p class="muted">{t("history.empty")}</p>
          {own && <LinkButton href="/">{t("history.play")}</LinkButton>}
        </div>
      )}
      {page && page.matches.length > 0 && (
        <ul class="lines">
          {page.matches.map((match) => (
            <PastMatch key={match.id} match={match} seat={match.players[0].id === playerId ? 0 : 1} />
          ))}
        </ul>
      )}
      {(cursor || page?.next) && (
        <div class="actions">
          {cursor && <LinkButton href={withParam("cursor", null)}>{t("history.newest")}</LinkButton>}
          {page?.next && <LinkButton href={withParam("cursor", page.next)}>{t("history.older")}</LinkButton>}
        </div>
      )}
    </section>
  );
}

function PastMatch({ match, seat }: { match: Match; seat: Seat }) {
  const winner = match.result?.winner ?? null;
  const outcome = winner === null ? "void" : winner === seat ? "won" : "lost";
  const change = match.set?.changes?.[seat];
  const details = sideBySide(
    match.set ? t("history.rated", { game: titleOf(match.rules), number: match.set.number }) : titleOf(match.rules),
    t("history.moves", { count: match.moves.length }),
    formatDate(match.started_at),
  );
  return (
    <li>
      <a class="line" href={matchPath(match.id)}>
        <span class={`outcome ${outcome}`}>{t(OUTCOMES[outcome])}</span>
        <span class="entry-words">
          <strong>
            <PlayerName player={match.players[otherSeat(seat)]} />
          </strong>
          <small>{details}</small>
        </span>
        {change && <RatingShift change={change} />}
        <Icon name="next" />
      </a>
    </li>
  );
}
