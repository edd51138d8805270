import { Miniature } from "../board/Miniature";
import type { Game } from "../protocol.gen";
import type { Catalog } from "../state/catalog";

/** A game that is yet to be dealt is pictured by its variant's example. */
export function GamePicture({ catalog, game }: { catalog: Catalog; game: Game }) {
  const example = catalog.variants.find((variant) => variant.id === game.variant)?.example;
  const rules = catalog.presets.find((preset) => preset.game.variant === game.variant)?.rules;
  return <Miniature heaps={game.heaps ?? example?.heaps} rules={rules} codes={game.codes} />;
}
