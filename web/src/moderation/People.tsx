import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { navigate, queryParam, withParam } from "../state/router";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { Found } from "./Found";
import { Reports } from "./Reports";

/** The open reports, or what a search has found. The search is in the address, so that a profile can link to it. */
export function People() {
  const query = queryParam("q") ?? "";
  const [outcome, setOutcome] = useState({ query, text: "" });
  const onDone = (text: string) => setOutcome({ query, text });
  return (
    <>
      <SearchForm key={query} query={query} />
      <div role="status" class="outcome">
        {outcome.query === query && outcome.text && <p class="callout">{outcome.text}</p>}
      </div>
      {query ? <Found key={query} query={query} onDone={onDone} /> : <Reports onDone={onDone} />}
    </>
  );
}

function SearchForm({ query }: { query: string }) {
  const [text, setText] = useState(query);
  return (
    <Form class="finder" onSubmit={() => navigate(withParam("q", text.trim() || null))}>
      <TextField label={t("moderation.find")} placeholder={t("moderation.findHint")} value={text} onChange={setText} />
      <Button icon="search" label={t("moderation.search")} tone="primary" />
    </Form>
  );
}
