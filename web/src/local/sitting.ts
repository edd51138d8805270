import { addressOfGame } from "../game/gameText";
import { type Names, otherSeat, type Seat } from "../game/seats";
import { t } from "../i18n/messages";
import { api, call } from "../net/api";
import { badInput } from "../net/refusal";
import type { Game } from "../protocol.gen";
import { navigate, queryParam } from "../state/router";
import { stored } from "../state/stored";

/** One of the two people: 0 sits on the left or the near side. */
export type Side = Seat;

/** The names stay in this browser, and out of addresses. */
export const typedNames = stored<Names>("local-names", ["", ""]);
export const facing = stored("local-facing", false);

export const defaultName = (side: Side) => t("item.player", { number: side + 1 });

export const nameOf = (side: Side) => typedNames.value[side].trim() || defaultName(side);

/** The side that has the first move of the game in the address. */
export const starter = (): Side => (queryParam("first") === "2" ? 1 : 0);

export const sideIn = (seat: Seat): Side => (starter() === 0 ? seat : otherSeat(seat));

/** The game in the address as it was chosen: without its heaps, if those were dealt. */
export const asChosen = (game: Game): Game => (queryParam("dealt") ? { ...game, heaps: undefined } : game);

/** Opens the table on a game, which the server deals if it has no heaps. Throws a refusal if it cannot be played. */
export async function begin(chosen: Game, first: Side): Promise<void> {
  const dealt = chosen.heaps ? chosen : await call<Game>("POST", "/deals", chosen, false);
  const { game, playable } = await api.analysis(dealt);
  if (!playable) throw badInput(t("local.noMove"));
  navigate(addressOfGame("/local", game, { dealt: chosen.heaps ? "" : "true", first: String(first + 1) }));
}
