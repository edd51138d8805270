import { useRef } from "preact/hooks";
import { type LabelId, t } from "../i18n/messages";
import type { OptionKind, Variant } from "../protocol.gen";
import { ChipField, SelectField, TextField } from "../ui/fields";
import { type GameText, writeGame } from "./gameText";

const conventions = () => [
  { value: "", label: t("fields.lastWins") },
  { value: "true", label: t("fields.lastLoses") },
];

const HELP: Partial<Record<OptionKind, LabelId>> = { code: "fields.codeHelp", codes: "fields.codesHelp" };

interface GameFieldsProps {
  variants: readonly Variant[];
  text: GameText;
  onChange(text: GameText): void;
  /** Whether the heaps may be left for the server to deal. */
  dealable?: boolean;
}

/** The fields of a game: only those that its variant has. */
export function GameFields({ variants, text, onChange, dealable = false }: GameFieldsProps) {
  const typedHeaps = useRef<string>(undefined);
  const variant = variants.find(({ id }) => id === text.variant) ?? variants[0];
  if (!variant) return null;
  const bind = (field: keyof GameText) => ({
    value: text[field],
    onChange: (value: string) => onChange({ ...text, [field]: value }),
  });

  function switchTo(id: string) {
    const next = variants.find((candidate) => candidate.id === id);
    if (!next) return;
    const example = writeGame(next.example);
    // Heaps that came with a preset or an example belong to its variant. Those that were typed are the player's.
    const keepsHeaps = text.heaps ? text.heaps === typedHeaps.current : dealable;
    onChange({
      ...example,
      misere: next.misere ? text.misere : "",
      heaps: keepsHeaps ? text.heaps : example.heaps,
    });
  }

  return (
    <>
      <SelectField
        label={t("fields.variant")}
        help={variant.summary}
        choices={variants.map(({ id, name }) => ({ value: id, label: name }))}
        value={variant.id}
        onChange={switchTo}
      />
      {variant.misere && <ChipField label={t("fields.lastMove")} choices={conventions()} {...bind("misere")} />}
      {variant.options?.map(({ name, label, kind, optional }) => (
        <TextField
          key={name}
          label={label}
          placeholder={optional ? t("fields.optional") : ""}
          help={HELP[kind] && t(HELP[kind])}
          {...bind(name as keyof GameText)}
        />
      ))}
      <TextField
        label={t("fields.heaps")}
        placeholder={dealable ? t("game.fairDeal") : ""}
        help={t("fields.heapsHelp", { dealable, example: writeGame(variant.example).heaps })}
        value={text.heaps}
        onChange={(heaps) => {
          typedHeaps.current = heaps;
          onChange({ ...text, heaps });
        }}
      />
    </>
  );
}
