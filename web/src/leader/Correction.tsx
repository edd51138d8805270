import { useState } from "preact/hooks";
import { entrantName } from "../contest/DuelScore";
import { rich, t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Contest, Duel } from "../protocol.gen";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ChipField, Form } from "../ui/fields";
import { Problem } from "../ui/states";

const SCORES = ["2–0", "1–1", "0–2", "1–0", "0–1", "0–0"];

interface CorrectionProps {
  duel: Duel;
  contest: Contest;
  onSave(points: number[]): Promise<void>;
  onClose(): void;
}

export function Correction({ duel, contest, onSave, onClose }: CorrectionProps) {
  const [score, setScore] = useState(duel.points?.join("–") ?? "");
  const action = useAction();
  const name = (side: 0 | 1) => entrantName(contest, duel.entrants[side]);
  return (
    <Dialog title={t("correction.title")} onClose={onClose}>
      <Form onSubmit={() => action.run(() => onSave(score.split("–").map(Number)).then(onClose))}>
        <p>{rich("match.versus", { first: name(0), second: name(1) })}</p>
        <ChipField
          label={t("standings.points")}
          help={t("correction.help")}
          choices={SCORES.map((value) => ({ value, label: value }))}
          value={score}
          onChange={setScore}
        />
        <div class="dialog-foot">
          <Problem refusal={action.refusal} />
          <Button tone="primary">{t("name.save")}</Button>
        </div>
      </Form>
    </Dialog>
  );
}
