import { moveArguments } from "../game/words";
import { t } from "../i18n/messages";
import { Button } from "../ui/Button";

const MOST_SHOWN = 12;

interface WinningMovesProps {
  moves: readonly string[];
  truncated: boolean;
  /** The move that the board points out. */
  shown?: string;
  onShow(move: string): void;
}

export function WinningMoves({ moves, truncated, shown, onShow }: WinningMovesProps) {
  const hidden = moves.length - MOST_SHOWN;
  return (
    <fieldset class="field winning-moves">
      <legend>{moves.length === 1 && !truncated ? t("winningMoves.only") : t("winningMoves.title")}</legend>
      <div class="row">
        {moves.slice(0, MOST_SHOWN).map((move) => (
          <Button key={move} pressed={move === shown} onClick={() => onShow(move)}>
            {t("why.move", moveArguments(move))} <small translate={false}>{move}</small>
          </Button>
        ))}
        {truncated ? (
          <small>{t("winningMoves.perhapsMore")}</small>
        ) : (
          hidden > 0 && <small>{t("winningMoves.more", { count: hidden })}</small>
        )}
      </div>
    </fieldset>
  );
}
