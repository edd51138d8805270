import { t } from "../i18n/messages";
import { badInput } from "../net/refusal";
import type { Game } from "../protocol.gen";
import { withQuery } from "../state/router";
import { readAmounts, readNumbers } from "./numbers";

/** A game as it stands in a form or an address, its numbers not yet read. */
export interface GameText {
  variant: string;
  misere: string;
  k: string;
  set: string;
  heaps: string;
}

export function writeGame({ variant, misere, k, set, heaps }: Game, separator = " "): GameText {
  return {
    variant,
    misere: misere ? "true" : "",
    k: String(k ?? ""),
    set: set?.join(separator) ?? "",
    heaps: heaps?.join(separator) ?? "",
  };
}

/** Throws a refusal if the text cannot be read. Whether the game is valid is for the server to say. */
export function readGame(text: GameText): Game {
  const unlessEmpty = (list: number[]) => (list.length ? list : undefined);
  const [k, surplus] = readNumbers(text.k);
  if (surplus !== undefined) throw badInput(t("input.oneNumber", { text: text.k }));
  if (!/^(true|false|)$/i.test(text.misere)) throw badInput(t("input.misere", { text: text.misere }));
  const misere = text.misere.toLowerCase() === "true";
  return {
    variant: text.variant,
    misere,
    k,
    set: unlessEmpty(readAmounts(text.set)),
    heaps: unlessEmpty(readNumbers(text.heaps)),
  };
}

/** The game that a query holds, if it holds one. */
export function gameInQuery(query: URLSearchParams): GameText | undefined {
  if (!query.has("variant") && !query.has("heaps")) return undefined;
  const field = (name: keyof GameText) => query.get(name) ?? "";
  return {
    variant: field("variant"),
    misere: field("misere"),
    k: field("k"),
    set: field("set"),
    heaps: field("heaps"),
  };
}

/** An address whose query holds the game, and `extra` after it. Empty fields are left out. */
export function addressOfGame(path: string, game: Game, extra: Record<string, string> = {}): string {
  const fields = Object.entries({ ...writeGame(game, ","), ...extra });
  return withQuery(path, new URLSearchParams(fields.filter(([, value]) => value)));
}

export const analysisAddress = (game: Game, moves: readonly string[] = []) =>
  addressOfGame("/analysis", game, { moves: moves.join(" ") });

/** The lobby with its form open on a game, for a challenge if there is an opponent's id. */
export const newGameAddress = (game: Game, opponent = "") => addressOfGame("/", game, { new: "custom", opponent });

/** The same for a position that the player wants to move from, once. */
export const playFromAddress = (game: Game) => addressOfGame("/", game, { new: "position" });

export const movesInQuery = (query: URLSearchParams) => query.get("moves")?.match(/\S+/g) ?? [];

export const sameGame = (a: GameText, b: GameText) =>
  (Object.keys(a) as (keyof GameText)[]).every((field) => a[field] === b[field]);
