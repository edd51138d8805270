import { useState } from "preact/hooks";
import type { Mark } from "../board/scene";
import { moveArguments } from "../game/words";
import { t } from "../i18n/messages";
import type { Step } from "../protocol.gen";
import { Button } from "../ui/Button";
import type { Remark } from "./CoachTable";
import type { Line } from "./useLine";

/** What has been asked for in one position. */
interface Asked {
  moves: string;
  hints: number;
  answer: boolean;
}

/** Help in finding a winning move from the end of a line: the answer, and in a lesson hints as well. */
export function useHelp(line: Line | undefined, step?: Step) {
  const [asked, setAsked] = useState<Asked>();
  const [aided, setAided] = useState(false);
  const moves = line?.moves.join(" ") ?? "";
  const now = asked?.moves === moves ? asked : { moves, hints: 0, answer: false };
  // A step's own hint was written for its start.
  const hints = step ? [...(step.hint && !moves ? [step.hint] : []), ...(line?.analysis.hints ?? [])] : [];
  const answer = now.answer ? line?.analysis.hinted_move : undefined;
  const hint = hints[now.hints - 1];

  function showAnswer(after: readonly string[]) {
    setAided(true);
    setAsked({ moves: after.join(" "), hints: 0, answer: true });
  }

  let remark: Remark | undefined = hint ? { kind: "hint", title: t("help.hintTitle"), text: hint } : undefined;
  if (answer) remark = { kind: "hint", title: t("help.answerTitle"), text: t("help.answer", moveArguments(answer)) };

  const marks: Mark[] = answer ? [{ move: answer, kind: "winning" }] : [];

  return {
    /** Whether an answer has been shown, in any position. */
    aided,
    answered: Boolean(answer),
    remark,
    marks,
    showAnswer,
    /** Gives a first hint in the position that a slip is taken back to, unless more has been given there. */
    nudge: (after: readonly string[]) =>
      setAsked((last) =>
        last?.moves === after.join(" ") ? last : { moves: after.join(" "), hints: 1, answer: false },
      ),
    hintButton: hints.length > 0 && !answer && (
      <Button icon="bulb" onClick={() => setAsked({ ...now, hints: (now.hints % hints.length) + 1 })}>
        {t(hint && now.hints < hints.length ? "help.nextHint" : "help.hint")}
      </Button>
    ),
  };
}
