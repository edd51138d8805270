import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Table } from "../board/Table";
import { describeMove } from "../game/words";
import { t } from "../i18n/messages";
import type { Game } from "../protocol.gen";
import { Button } from "../ui/Button";
import { playSound } from "../ui/sound";
import { AwaitingPage, retryOf } from "../ui/states";
import { useOnRise } from "../ui/useOnRise";
import { Feedback } from "./Feedback";
import { boardOf, useLine } from "./useLine";
import { Why } from "./Why";

interface ChallengeProps {
  /** A winning position. A challenge is for one game: give it a new key for another. */
  game: Game;
  head: ComponentChildren;
  /** The way on, once it is solved. */
  next: ComponentChildren;
  /** Words for after a wrong try, and for after the right one. */
  hint?: string;
  praise?: string;
  showReason?: boolean;
  /** `unaided` is false if the answer was shown. */
  onSolved?(unaided: boolean): void;
  /** Called on each wrong try, and when the answer is asked for. */
  onMissed?(): void;
  children?: ComponentChildren;
}

/** Asks for a winning move. Any will do, and a wrong one is shown its refutation. */
export function Challenge({ game, head, next, hint, praise, showReason, children, ...events }: ChallengeProps) {
  const [moves, setMoves] = useState<string[]>([]);
  const [revealed, setRevealed] = useState(false);
  const { remote, line, play, problem } = useLine(game, moves, setMoves);
  const tried = line?.moves[0];
  const solved = Boolean(tried) && line?.analysis.outcome === "P";
  const refuted = Boolean(tried) && !solved;

  useOnRise(solved, () => {
    playSound("success");
    events.onSolved?.(!revealed);
  });
  useOnRise(refuted, () => playSound("failure"));
  useOnRise(refuted || revealed, () => events.onMissed?.());
  if (!line) return <AwaitingPage title={t("challenge.title")} remote={remote} />;

  const [best] = line.analysis.winning_moves;
  const retry = (
    <Button icon="undo" tone="primary" onClick={() => setMoves([])}>
      {t("challenge.retry")}
    </Button>
  );
  const status = tried ? t(solved ? "coach.moveWins" : "coach.moveSlips", { move: tried }) : t("challenge.task");

  function reveal() {
    setRevealed(true);
    setMoves([]);
  }

  return (
    <Table
      head={head}
      board={
        <Board
          {...boardOf(line)}
          playable={tried ? null : line.analysis.playable}
          onMove={play}
          marks={best && (refuted || revealed) ? [{ move: best, kind: "winning" }] : []}
          status={status}
          problem={problem}
          controls={retryOf(remote) ?? (solved ? next : refuted && retry)}
        />
      }
    >
      <Feedback right={tried ? solved : undefined} title={solved ? t("challenge.right") : t("challenge.wrong")}>
        {solved && (praise ?? t("challenge.praise"))}
        {refuted && (best ? t("challenge.refutation", { takes: describeMove(best) }) : t("challenge.endsLosing"))}{" "}
        {refuted && hint}
      </Feedback>
      {!tried && revealed && best && <p class="callout">{t("challenge.answer", { takes: describeMove(best) })}</p>}
      {!solved && !revealed && (
        <Button icon="bulb" onClick={reveal}>
          {t("challenge.reveal")}
        </Button>
      )}
      {(tried || revealed || showReason) && (
        <Why
          analysis={line.analysis}
          title={tried ? t("challenge.after", { move: tried }) : t("coach.thisPosition")}
          wordless={!tried && !revealed}
        />
      )}
      {children}
    </Table>
  );
}
