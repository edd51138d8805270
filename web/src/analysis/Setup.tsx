import { useEffect, useState } from "preact/hooks";
import { GameFields } from "../game/GameFields";
import { analysisAddress, type GameText, readGame } from "../game/gameText";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import type { Refusal } from "../net/refusal";
import { useAction } from "../net/useAction";
import type { Variant } from "../protocol.gen";
import { navigate } from "../state/router";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { Problem } from "../ui/states";

interface SetupProps {
  variants: readonly Variant[];
  text: GameText;
}

/** The form for a position. One that the server refuses stays in the form, and off the board. */
export function Setup({ variants, text }: SetupProps) {
  const [edited, setEdited] = useState(text);
  const action = useAction();
  useEffect(() => setEdited(text), [JSON.stringify(text)]);

  async function setUp() {
    const game = readGame(edited);
    await api.analysis(game);
    navigate(analysisAddress(game));
  }

  return (
    <Form onSubmit={() => action.run(setUp)}>
      <GameFields variants={variants} text={edited} onChange={setEdited} />
      <Problem refusal={action.refusal} />
      <Button tone="primary">{t("analysis.setUp")}</Button>
    </Form>
  );
}

/** The page for an address that holds no valid position. */
export function Unreadable({ refusal, ...setup }: SetupProps & { refusal?: Refusal }) {
  return (
    <div class="narrow stack">
      <h1>{t("analysis.title")}</h1>
      <Problem refusal={refusal} />
      <div class="card">
        <Setup {...setup} />
      </div>
    </div>
  );
}
