import { useState } from "preact/hooks";
import { ClockField, readClock, writeClock } from "../game/ClockField";
import { GameChoice } from "../game/GameChoice";
import { type GameText, gameInQuery, readGame, writeGame } from "../game/gameText";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useAction } from "../net/useAction";
import { useRemote } from "../net/useRemote";
import type { First } from "../protocol.gen";
import type { Catalog } from "../state/catalog";
import { address, goBack, navigate, queryParam } from "../state/router";
import { offer, type Terms } from "../state/seeks";
import { hasPublicLobby } from "../state/site";
import { challenge, invite, playBot } from "../state/start";
import { lastTerms, usualBot, usualTerms } from "../state/usual";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ChipField, type Choice, Form, SelectField } from "../ui/fields";
import { Problem } from "../ui/states";

const firsts = (): Choice<First>[] => [
  { value: "random", label: t("form.firstRandom") },
  { value: "me", label: t("form.firstMe") },
  { value: "them", label: t("form.firstThem") },
];

/** The address names a preset or holds a game. Otherwise the form opens as it was last used. */
function openingGame(catalog: Catalog): GameText {
  const preset = catalog.presets.find(({ id }) => id === queryParam("new"));
  return gameInQuery(address.value.searchParams) ?? writeGame((preset ?? usualTerms(catalog)).game);
}

export function NewGameDialog({ catalog }: { catalog: Catalog }) {
  const usual = usualTerms(catalog);
  const [text, setText] = useState(() => openingGame(catalog));
  const [clock, setClock] = useState(writeClock(usual.clock));
  // A position from the analysis board is played from the side that was analysed, and does not become the usual game.
  const fromPosition = queryParam("new") === "position";
  const [first, setFirst] = useState<First>(fromPosition ? "me" : usual.first);
  const [level, setLevel] = useState(usualBot(catalog)?.level ?? "");
  const action = useAction();
  const opponentId = queryParam("opponent");
  const opponent = useRemote(async () => (opponentId ? api.profile(opponentId) : undefined), opponentId);

  const start = (begin: (terms: Terms) => Promise<unknown>) => () =>
    action.run(async () => {
      const terms = { game: readGame(text), first, clock: readClock(clock) };
      await begin(terms);
      if (!fromPosition) lastTerms.value = terms;
    });

  async function offerInLobby(terms: Terms) {
    await offer(terms);
    // The offer may have been taken, and its match opened, before the answer came.
    if (address.value.pathname === "/") navigate("/", { replace: true });
    scrollTo(0, 0);
  }

  const submit = (terms: Terms) =>
    opponentId ? challenge(terms, opponentId, { replace: true }) : playBot(terms, level, { replace: true });
  const title = opponent.value ? t("opponents.challengeName", { name: opponent.value.name }) : t("start.newGame");

  return (
    <Dialog title={title} onClose={() => goBack("/")}>
      <Form onSubmit={start(submit)}>
        <GameChoice catalog={catalog} text={text} onChange={setText} />
        <ClockField text={clock} onChange={setClock} />
        <ChipField<First> label={t("form.first")} choices={firsts()} value={first} onChange={setFirst} />
        {opponentId ? (
          <div class="dialog-foot">
            <Problem refusal={action.refusal ?? opponent.refusal} />
            <Button tone="primary">{t("opponents.send")}</Button>
          </div>
        ) : (
          <>
            <SelectField
              label={t("form.bot")}
              help={catalog.bots.find((bot) => bot.level === level)?.character}
              choices={catalog.bots.map((bot, rung) => ({
                value: bot.level,
                label: t("list.numbered", { number: rung + 1, name: bot.name }),
              }))}
              value={level}
              onChange={setLevel}
            />
            <div class="dialog-foot">
              <Problem refusal={action.refusal} />
              <Button icon="bot" tone="primary">
                {t("start.bot")}
              </Button>
              <Button icon="link" onClick={start((terms) => invite(terms, { replace: true }))}>
                {t("start.invite")}
              </Button>
              {hasPublicLobby() && (
                <Button icon="people" onClick={start(offerInLobby)}>
                  {t("form.offer")}
                </Button>
              )}
            </div>
          </>
        )}
      </Form>
    </Dialog>
  );
}
