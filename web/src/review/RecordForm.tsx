import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { GameFields } from "../game/GameFields";
import { addressOfGame, type GameText, readGame, writeGame } from "../game/gameText";
import { seatArguments, seatAt, seatName } from "../game/seats";
import { describeStart } from "../game/words";
import { sideBySide } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import { api, call } from "../net/api";
import { useAction } from "../net/useAction";
import type { GameRecord, RecordList, Variant } from "../protocol.gen";
import { useCatalog } from "../state/catalog";
import { navigate } from "../state/router";
import { stored } from "../state/stored";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { Awaiting, Problem } from "../ui/states";

const EXAMPLE = `[Variant "nim"]
[Heaps "3 5 7"]

1. c-1 b-2 2. c-4 a-1 3. b-3 a-2 4. c-2`;

const draft = stored("record-draft", "");
/** The games of the last text that had several. They outlive the form, for whoever comes back to choose another. */
const choices = signal<GameRecord[]>([]);

const reviewAddress = ({ game, moves, players: [first, second], winner, ending }: GameRecord) =>
  addressOfGame("/review", game, {
    moves: moves.join(" "),
    first,
    second,
    ...(winner !== null && ending !== "no_moves" && { winner: String(winner + 1), ending: ending ?? "" }),
  });

/** The ways to bring a game: as text, as a file, or by playing it on the board. */
export function RecordForm() {
  const action = useAction();
  const catalog = useCatalog();
  const variants = catalog.value?.variants;
  const setText = (text: string) => {
    draft.value = text;
  };
  const submit = (text: Blob) =>
    action.run(async () => {
      choices.value = [];
      const { records } = await call<RecordList>("POST", "/records", text, false);
      const [only, another] = records;
      if (only && !another) navigate(reviewAddress(only));
      else choices.value = records;
    });

  async function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await submit(file);
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
  }

  return (
    <div class="narrow stack">
      <h1>{t("record.title")}</h1>
      <p class="muted">{t("record.intro")}</p>
      <Form class="card stack" onSubmit={() => submit(new Blob([draft.value]))}>
        <textarea
          aria-label={t("record.label")}
          rows={7}
          placeholder={EXAMPLE}
          spellcheck={false}
          autocapitalize="off"
          value={draft.value}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Problem refusal={action.refusal} />
        <div class="actions">
          <Button icon="search" tone="primary" unavailable={!draft.value.trim()}>
            {t("record.submit")}
          </Button>
          <label class="button">
            <input class="visually-hidden" type="file" onChange={(event) => upload(event.currentTarget)} />
            {t("record.upload")}
          </label>
          {!draft.value.trim() && (
            <Button tone="quiet" onClick={() => setText(EXAMPLE)}>
              {t("record.example")}
            </Button>
          )}
        </div>
      </Form>
      <div class="live-region" aria-live="polite">
        {choices.value.length > 0 && <Choices records={choices.value} variants={variants ?? []} />}
      </div>
      {variants ? <PaperSetup variants={variants} /> : <Awaiting remote={catalog} />}
    </div>
  );
}

function Choices({ records, variants }: { records: GameRecord[]; variants: readonly Variant[] }) {
  return (
    <section class="card stack">
      <h2>{t("record.choose", { count: records.length })}</h2>
      <ol class="record-choices">
        {records.map((record, place) => {
          const names = [record.players[0] || seatName(0), record.players[1] || seatName(1)] as const;
          return (
            <li key={place}>
              <a href={reviewAddress(record)}>
                {rich("match.versus", { first: <bdi>{names[0]}</bdi>, second: <bdi>{names[1]}</bdi> })}
              </a>
              <small>
                {sideBySide(
                  record.date,
                  variants.find(({ id }) => id === record.game.variant)?.name,
                  describeStart(record.game),
                  record.winner !== null &&
                    t(
                      "record.won",
                      seatArguments(seatAt(record.winner), record.players[record.winner] ? names : undefined),
                    ),
                )}
              </small>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function tagsOf({ variant, misere, k, set, heaps }: GameText): string {
  return Object.entries({ Variant: variant, Misere: misere, K: k, Set: set, Heaps: heaps })
    .flatMap(([tag, value]) => (value ? `[${tag} "${value}"]` : []))
    .join("\n");
}

function PaperSetup({ variants }: { variants: readonly Variant[] }) {
  const [text, setText] = useState(() => writeGame(variants[0]?.example ?? { variant: "", misere: false }));
  const action = useAction();
  async function begin() {
    const { game } = await api.reviewOfLine(readGame(text), []);
    navigate(addressOfGame("/review", game, { enter: "moves" }));
  }
  return (
    <Form class="card stack" onSubmit={() => action.run(begin)}>
      <h2>{t("paper.heading")}</h2>
      <GameFields variants={variants} text={text} onChange={setText} />
      <Problem refusal={action.refusal} />
      <Button icon="play">{t("paper.begin")}</Button>
      <p class="muted">{t("paper.tags")}</p>
      <pre class="record-tags" translate={false}>
        {tagsOf(text)}
      </pre>
    </Form>
  );
}
