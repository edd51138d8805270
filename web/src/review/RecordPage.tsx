import { useState } from "preact/hooks";
import { addressOfGame, type GameText, gameInQuery, movesInQuery, readGame } from "../game/gameText";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useAction } from "../net/useAction";
import { useRemote } from "../net/useRemote";
import { address, navigate } from "../state/router";
import { Button, LinkButton } from "../ui/Button";
import { Form } from "../ui/fields";
import { AwaitingPage, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { ReviewTable } from "./ReviewTable";

const EXAMPLE = `[Variant "nim"]
[Heaps "3 5 7"]

1. c-1 b-2 2. c-4 a-1 3. b-3 a-2 4. c-2`;

/** Reviews a record. Once read, its game and moves go into the address, which can be reloaded and shared. */
export function RecordPage() {
  useTitle(t("record.title"));
  const query = address.value.searchParams;
  const game = gameInQuery(query);
  const [text, setText] = useState("");
  return game ? <LineReview game={game} moves={movesInQuery(query)} /> : <RecordForm text={text} onText={setText} />;
}

function LineReview({ game, moves }: { game: GameText; moves: string[] }) {
  const remote = useRemote(async () => api.reviewOfLine(readGame(game), moves), [game, moves]);
  if (!remote.value) return <AwaitingPage title={t("record.title")} remote={remote} />;
  return (
    <ReviewTable review={remote.value} title={t("review.title")}>
      <LinkButton href="/review">{t("record.another")}</LinkButton>
    </ReviewTable>
  );
}

function RecordForm({ text, onText }: { text: string; onText(text: string): void }) {
  const action = useAction();
  const submit = (record: Blob) =>
    action.run(async () => {
      const { game, moves } = await api.reviewOfRecord(record);
      navigate(addressOfGame("/review", game, { moves: moves.map(({ move }) => move).join(" ") }));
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
      <Form class="card stack" onSubmit={() => submit(new Blob([text]))}>
        <textarea
          aria-label={t("record.label")}
          rows={9}
          placeholder={EXAMPLE}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => onText(event.currentTarget.value)}
        />
        <Problem refusal={action.refusal} />
        <div class="actions">
          <Button icon="search" tone="primary" unavailable={!text.trim()}>
            {t("record.submit")}
          </Button>
          <label class="button">
            <input class="visually-hidden" type="file" onChange={(event) => upload(event.currentTarget)} />
            {t("record.upload")}
          </label>
          <Button tone="quiet" onClick={() => onText(EXAMPLE)}>
            {t("record.example")}
          </Button>
        </div>
      </Form>
    </div>
  );
}
