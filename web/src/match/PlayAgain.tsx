import { newGameAddress } from "../game/gameText";
import { againstBot } from "../game/seats";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Game, Match } from "../protocol.gen";
import { useCatalog } from "../state/catalog";
import { liveMatches, mySeat, opponentIn } from "../state/matches";
import { joinPool } from "../state/queue";
import { pathOfRoom } from "../state/rooms";
import { matchPath, navigate } from "../state/router";
import { playBot } from "../state/start";
import { Button, LinkButton } from "../ui/Button";
import { Problem } from "../ui/states";
import { Rematch } from "./Rematch";

const gameOf = (match: Match): Game => (match.dealt ? { ...match.game, heaps: undefined } : match.game);

/** The ways on from a finished match. Those from either match of a set are its second's, once that is over. */
export function PlayAgain({ match }: { match: Match }) {
  if (match.set?.number === 1) {
    const second = liveMatches.value[match.set.match_ids[1]]?.match;
    return second?.result ? <PlayAgain match={second} /> : null;
  }
  if (match.room_id)
    return (
      <LinkButton icon="people" href={pathOfRoom(match.room_id)}>
        {t("room.back")}
      </LinkButton>
    );
  const newGame = <LinkButton href={newGameAddress(gameOf(match))}>{t("start.newGame")}</LinkButton>;
  const challenge = mySeat(match) !== undefined && !againstBot(match) && (
    <LinkButton href={newGameAddress(gameOf(match), opponentIn(match).id)}>{t("opponents.challenge")}</LinkButton>
  );
  if (match.next_id) {
    return (
      <>
        <LinkButton href={matchPath(match.next_id)}>{t("again.seeRematch")}</LinkButton>
        {challenge || newGame}
      </>
    );
  }
  if (mySeat(match) === undefined) return newGame;
  return (
    <>
      <Rematch match={match} />
      {opponentIn(match).bot && <NextBot match={match} />}
      {match.rematch_offer === undefined && challenge}
      {match.pool && match.rematch_offer === undefined && <NewOpponent poolId={match.pool} />}
    </>
  );
}

/** After a win, the next rung of the ladder on the same terms. */
function NextBot({ match }: { match: Match }) {
  const action = useAction();
  const bots = useCatalog().value?.bots ?? [];
  const seat = mySeat(match);
  const stronger = bots[bots.findIndex((bot) => bot.level === opponentIn(match).level) + 1];
  if (!stronger || match.result?.winner !== seat) return null;

  const terms = { game: gameOf(match), clock: match.clock ?? undefined, first: seat === 0 ? "me" : "them" } as const;
  return (
    <>
      <Button onClick={() => action.run(() => playBot(terms, stronger.level))}>
        {t("again.nextBot", { bot: stronger.name })}
      </Button>
      <Problem refusal={action.refusal} />
    </>
  );
}

function NewOpponent({ poolId }: { poolId: string }) {
  const action = useAction();
  async function waitInLobby() {
    const here = location.pathname;
    await joinPool(poolId);
    // Someone who was waiting already has begun a match, whose page must stay.
    if (location.pathname === here) navigate("/");
  }
  return (
    <>
      <Button onClick={() => action.run(waitInLobby)}>{t("again.newOpponent")}</Button>
      <Problem refusal={action.refusal} />
    </>
  );
}
