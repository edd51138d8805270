import { sameGame, writeGame } from "../game/gameText";
import type { Game, Preset } from "../protocol.gen";
import type { Catalog } from "./catalog";
import type { Terms } from "./seeks";
import { lastLevel } from "./start";
import { stored } from "./stored";

/** The terms that were last chosen in the form. The lobby's one-click buttons play by them. */
export const lastTerms = stored<Terms | null>("terms", null);

export function usualTerms({ presets }: Catalog): Terms {
  return lastTerms.value ?? { game: presets[0]?.game ?? { variant: "", misere: false }, first: "random" };
}

export const usualBot = ({ bots }: Catalog) => bots.find((bot) => bot.level === lastLevel.value) ?? bots[0];

export const presetOf = ({ presets }: Catalog, game: Game): Preset | undefined =>
  presets.find((preset) => sameGame(writeGame(preset.game), writeGame(game)));
