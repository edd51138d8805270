import { t } from "../i18n/messages";
import { badInput } from "../net/refusal";
import type { Game } from "../protocol.gen";
import { withQuery } from "../state/router";
import { readAmounts, readCode, readCodes, readNumbers } from "./numbers";

const unlessEmpty = <Item>(list: Item[]) => (list.length ? list : undefined);

function readOneNumber(text: string): number | undefined {
  const [number, surplus] = readNumbers(text);
  if (surplus !== undefined) throw badInput(t("input.oneNumber", { text }));
  return number;
}

function readMisere(text: string): boolean {
  if (!/^(true|false|)$/i.test(text)) throw badInput(t("input.misere", { text }));
  return text.toLowerCase() === "true";
}

/** How each field of a game is read, in the order of an address. */
const READERS: { [Name in keyof Game]-?: (text: string) => Game[Name] } = {
  variant: (text) => text,
  misere: readMisere,
  k: readOneNumber,
  set: (text) => unlessEmpty(readAmounts(text)),
  code: (text) => readCode(text) || undefined,
  codes: (text) => unlessEmpty(readCodes(text)),
  heaps: (text) => unlessEmpty(readNumbers(text)),
};

/** A game as it stands in a form or an address, its numbers not yet read. */
export type GameText = Record<keyof Game, string>;

function eachField<Value>(make: (name: keyof Game) => Value): Record<keyof Game, Value> {
  const names = Object.keys(READERS) as (keyof Game)[];
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<keyof Game, Value>;
}

export const writeGame = (game: Game, separator = " "): GameText =>
  eachField((name) => (game[name] === false ? "" : [game[name] ?? []].flat().join(separator)));

/** Throws a refusal if the text cannot be read. Whether the game is valid is for the server to say. */
export const readGame = (text: GameText) => eachField((name) => READERS[name](text[name] ?? "")) as Game;

/** The game that a query holds, if it holds one. */
export function gameInQuery(query: URLSearchParams): GameText | undefined {
  return query.has("variant") || query.has("heaps") ? eachField((name) => query.get(name) ?? "") : undefined;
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
