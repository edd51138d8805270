import { Board } from "../board/Board";
import { EndCard } from "../board/EndCard";
import { Table } from "../board/Table";
import { boardOf, useLine } from "../coach/useLine";
import { writeGame } from "../game/gameText";
import { SEATS, seatAt } from "../game/seats";
import { describeHeaps, moveArguments } from "../game/words";
import { rich, t } from "../i18n/messages";
import type { Game } from "../protocol.gen";
import { discovering } from "../state/rooms";
import { navigate, withParam } from "../state/router";
import { toggle } from "../state/stored";
import { Avatar } from "../ui/Avatar";
import { Button, LinkButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { playSound } from "../ui/sound";
import { AwaitingPage } from "../ui/states";
import { useOnRise } from "../ui/useOnRise";
import { LocalRematch } from "./LocalRematch";
import { LocalSetup } from "./LocalSetup";
import { facing, nameOf, type Side, sideIn } from "./sitting";

/** Moves replace one another in the history, so that going back leaves the game and does not unplay it. */
const setMoves = (moves: readonly string[]) => navigate(withParam("moves", moves.join(" ") || null), { replace: true });

/** The game in play. Of the server's analysis it shows what is playable, and the outcome only once the game is over. */
export function LocalTable({ start, moves }: { start: Game; moves: readonly string[] }) {
  const { remote, line, play, problem } = useLine(start, moves, setMoves);
  const over = line?.analysis.playable === null;
  useOnRise(over, () => playSound("success"));
  if (remote.refusal?.transient === false) return <LocalSetup text={writeGame(start)} refusal={remote.refusal} />;
  if (!line) return <AwaitingPage title={t("local.title")} remote={remote} />;

  const { game, outcome, rules } = line.analysis;
  const plies = line.moves.length;
  const [toMove, moved] = [sideIn(seatAt(plies)), sideIn(seatAt(plies + 1))];
  const winner = over ? (outcome === "N" ? toMove : moved) : undefined;
  const named = (side: Side) => ({ you: false, name: nameOf(side) });
  const last = line.moves.at(-1);
  const lastMove = last && t("status.took", { ...named(moved), ...moveArguments(last) });

  const undo = (
    <Button icon="undo" unavailable={plies === 0} onClick={() => setMoves(line.moves.slice(0, -1))}>
      {t("analysis.undo")}
    </Button>
  );
  const turn = (
    <>
      <span class="visually-hidden">{lastMove} </span>
      <span class="my-turn">{rich("status.toMove", { name: <bdi>{nameOf(toMove)}</bdi> })}</span>
      <span class="visually-hidden"> {describeHeaps(game.heaps ?? [])}</span>
    </>
  );
  const result = winner !== undefined && (
    <EndCard headline={t("result.wonHeadline", named(winner))} won>
      <p class="muted">{rules.goal}</p>
      {plies > 0 && !discovering.value && (
        <LinkButton icon="search" tone="primary" href={withParam("move", "")}>
          {t("result.review")}
        </LinkButton>
      )}
      <div class="actions">
        <LocalRematch start={start} />
      </div>
    </EndCard>
  );

  return (
    <Table
      fillsScreen
      head={
        <>
          <h1 class="visually-hidden">{t("match.versus", { first: nameOf(0), second: nameOf(1) })}</h1>
          <Plates toMove={over ? undefined : toMove} winner={winner} />
        </>
      }
      board={
        <div
          class={classes("local-board", facing.value && "facing", facing.value && !over && toMove === 1 && "turned")}
        >
          <Board
            {...boardOf(line)}
            onMove={remote.value && play}
            status={winner === undefined ? turn : t("result.won", named(winner))}
            lastMove={lastMove}
            problem={problem}
            controls={remote.refusal && <Button onClick={remote.retry}>{t("state.retry")}</Button>}
            overlay={result}
          />
        </div>
      }
      actions={
        <>
          {undo}
          <Button pressed={facing.value} onClick={() => toggle(facing)}>
            {t("local.facing")}
          </Button>
          <LinkButton tone="quiet" href={withParam("new", "")}>
            {t("start.newGame")}
          </LinkButton>
        </>
      }
    />
  );
}

function Plates({ toMove, winner }: { toMove?: Side; winner?: Side }) {
  function standingOf(side: Side): string {
    if (side === winner) return t("standing.winner");
    if (side === toMove) return t("standing.toMove");
    return side === sideIn(0) ? t("standing.first") : t("standing.second");
  }
  return (
    <ul class={classes("players", facing.value && "facing")}>
      {SEATS.map((side) => (
        <li key={side} class={classes("player", side === toMove && "to-move")}>
          <Avatar player={{ name: nameOf(side), bot: false }} />
          <div class="entry-words">
            <strong>
              <bdi>{nameOf(side)}</bdi>
            </strong>
            <small>{standingOf(side)}</small>
          </div>
        </li>
      ))}
    </ul>
  );
}
