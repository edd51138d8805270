import { t } from "../i18n/messages";
import type { Match, Player } from "../protocol.gen";

/** Seat 0 moves first. */
export type Seat = 0 | 1;

export const SEATS: readonly Seat[] = [0, 1];

export const seatAt = (ply: number): Seat => (ply % 2 === 0 ? 0 : 1);

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const seatToMove = (match: Match): Seat => seatAt(match.moves.length);

export const seatOf = (match: Match, player?: Player | null): Seat | undefined =>
  SEATS.find((seat) => match.players[seat].id === player?.id);

/** What each seat is called. A game from a record or the analysis board has no names. */
export type Names = readonly [string, string];

export const namesIn = (match: Match): Names => [match.players[0].name, match.players[1].name];

/** For a message about a seat, which words each of "first", "second" and "named" in its own way. */
export const seatArguments = (seat: Seat, names?: Names) => ({
  seat: names ? "named" : seat === 0 ? "first" : "second",
  name: names?.[seat] ?? "",
});

export const seatName = (seat: Seat, names?: Names) => names?.[seat] ?? t(seat === 0 ? "seat.first" : "seat.second");

export const againstBot = (match: Match) => match.players.some((player) => player.bot);
