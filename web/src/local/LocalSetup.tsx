import { useState } from "preact/hooks";
import { GameChoice } from "../game/GameChoice";
import { type GameText, readGame, writeGame } from "../game/gameText";
import { SEATS } from "../game/seats";
import { t } from "../i18n/messages";
import type { Refusal } from "../net/refusal";
import { useAction } from "../net/useAction";
import { type Catalog, useCatalog } from "../state/catalog";
import { queryParam, withParam } from "../state/router";
import { Button, LinkButton } from "../ui/Button";
import { ChipField, Form, TextField } from "../ui/fields";
import { AwaitingPage, Problem } from "../ui/states";
import { begin, defaultName, facing, nameOf, type Side, starter, typedNames } from "./sitting";

interface LocalSetupProps {
  /** The game in the address, if it has one. */
  text?: GameText;
  /** Why that game cannot be played. */
  refusal?: Refusal;
}

export function LocalSetup(props: LocalSetupProps) {
  const remote = useCatalog();
  if (!remote.value) return <AwaitingPage title={t("local.title")} remote={remote} />;
  return <SetupForm catalog={remote.value} {...props} />;
}

function SetupForm({ catalog, text: given, refusal }: LocalSetupProps & { catalog: Catalog }) {
  const [text, setText] = useState(() => {
    if (!given) return writeGame(catalog.presets[0]?.game ?? { variant: "", misere: false });
    return queryParam("dealt") ? { ...given, heaps: "" } : given;
  });
  const [first, setFirst] = useState(starter);
  const action = useAction();

  function rename(side: Side, name: string) {
    const [left, right] = typedNames.value;
    typedNames.value = side === 0 ? [name, right] : [left, name];
  }

  return (
    <div class="narrow stack">
      <h1>{t("local.title")}</h1>
      <p class="muted">{t("local.intro")}</p>
      <Form class="card stack" onSubmit={() => action.run(async () => begin(readGame(text), first))}>
        <div class="local-names">
          {SEATS.map((side) => (
            <TextField
              key={side}
              label={t(facing.value ? "local.facingName" : "local.besideName", { first: side === 0 })}
              placeholder={defaultName(side)}
              value={typedNames.value[side]}
              onChange={(name) => rename(side, name)}
            />
          ))}
        </div>
        <ChipField
          label={t("local.seating")}
          help={facing.value ? t("local.facingHelp") : undefined}
          choices={[
            { value: "beside", label: t("local.beside") },
            { value: "facing", label: t("local.facing") },
          ]}
          value={facing.value ? "facing" : "beside"}
          onChange={(seating) => {
            facing.value = seating === "facing";
          }}
        />
        <GameChoice catalog={catalog} text={text} onChange={setText} />
        <ChipField
          label={t("form.first")}
          choices={SEATS.map((side) => ({ value: String(side), label: nameOf(side) }))}
          value={String(first)}
          onChange={(side) => setFirst(side === "0" ? 0 : 1)}
        />
        <Problem refusal={action.refusal ?? refusal} />
        <div class="actions">
          {queryParam("moves") && !refusal && (
            <LinkButton href={withParam("new", null)}>{t("match.backToGame")}</LinkButton>
          )}
          <Button icon="play" tone="primary">
            {t("local.start")}
          </Button>
        </div>
      </Form>
    </div>
  );
}
