import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import type { Catalog } from "../state/catalog";
import { SelectField } from "../ui/fields";
import { GameFields } from "./GameFields";
import { type GameText, sameGame, writeGame } from "./gameText";

interface GameChoiceProps {
  catalog: Catalog;
  text: GameText;
  onChange(text: GameText): void;
}

/** A choice of presets, with the fields of the game folded away under it. */
export function GameChoice({ catalog, text, onChange }: GameChoiceProps) {
  const preset = catalog.presets.find(({ game }) => sameGame(writeGame(game), text));
  const [customizing, setCustomizing] = useState(!preset);

  function choosePreset(id: string) {
    const chosen = catalog.presets.find((candidate) => candidate.id === id);
    if (chosen) onChange(writeGame(chosen.game));
    else setCustomizing(true);
  }

  return (
    <>
      <SelectField
        label={t("form.game")}
        help={preset?.summary}
        choices={[
          ...catalog.presets.map(({ id, name }) => ({ value: id, label: name })),
          { value: "", label: t("form.custom") },
        ]}
        value={preset?.id ?? ""}
        onChange={choosePreset}
      />
      <details open={customizing} onToggle={(event) => setCustomizing(event.currentTarget.open)}>
        <summary>{t("form.rules")}</summary>
        <div class="stack">
          <GameFields variants={catalog.variants} text={text} onChange={onChange} dealable />
        </div>
      </details>
    </>
  );
}
