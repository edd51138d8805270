import { Board } from "../board/Board";
import { GamePicture } from "../game/GamePicture";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Game } from "../protocol.gen";
import type { Catalog } from "../state/catalog";
import { presetOf } from "../state/usual";

/** A larger start would not fit the first screen with pieces that a thumb can hit. */
const MOST_PLAYABLE = { heaps: 4, pieces: 21 };

const isSmall = (heaps: readonly number[]) =>
  heaps.length <= MOST_PLAYABLE.heaps && heaps.reduce((sum, size) => sum + size, 0) <= MOST_PLAYABLE.pieces;

interface OpeningBoardProps {
  catalog: Catalog;
  game: Game;
  botName: string;
  /** Left out while a match is being started. */
  onMove?(move: string): void;
}

/** The start of a game, on which a first move can be made. One that is large, or yet to be dealt, is only pictured. */
export function OpeningBoard({ catalog, game, botName, onMove }: OpeningBoardProps) {
  const fits = Boolean(game.heaps && isSmall(game.heaps));
  const start = useRemote(async () => (fits ? api.analysis(game) : undefined), game).value;
  // The queen's board needs more room than there is.
  if (start && !start.rules.queen) {
    const status = t("quick.yourMove", { bot: botName });
    return <Board rules={start.rules} start={game} playable={start.playable} onMove={onMove} status={status} />;
  }

  const preset = presetOf(catalog, game);
  const known = preset ?? catalog.variants.find(({ id }) => id === game.variant);
  return (
    <div class="quick-picture">
      <p>
        <strong>
          {t(!preset && game.misere ? "quick.misereGame" : "quick.game", { game: known?.name ?? game.variant })}
        </strong>{" "}
        {known?.summary}
      </p>
      <GamePicture catalog={catalog} game={game} />
    </div>
  );
}
