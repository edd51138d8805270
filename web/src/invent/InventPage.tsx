import { addressOfGame, analysisAddress, newGameAddress } from "../game/gameText";
import { readCode } from "../game/numbers";
import { rich, t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Game, Survey } from "../protocol.gen";
import { useCatalog } from "../state/catalog";
import { navigate, queryParam, withParam } from "../state/router";
import { LinkButton } from "../ui/Button";
import { Awaiting, AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { digitsOf } from "./code";
import { Ticks } from "./Ticks";
import { TryOut } from "./TryOut";
import { ValuePlot } from "./ValuePlot";

/** The row to try out has this many pieces more than a move can take, and at least the least. */
const ROW = { spare: 4, least: 9 };

/** The address holds the code, so sharing it shares the game. */
export function InventPage() {
  useTitle(t("invent.title"));
  const catalog = useCatalog();
  const variant = catalog.value?.variants.find(({ example }) => example.code);
  const code = readCode(queryParam("code") ?? "") || variant?.example.code || "";
  const survey = useRemote(async () => (code ? api.survey(code) : undefined), code);
  if (!variant) return <AwaitingPage title={t("invent.title")} remote={catalog} />;

  const shown = survey.refusal ? undefined : survey.latest;
  const game: Game = { variant: variant.id, misere: false, code: shown?.code };
  const row = { ...game, heaps: [Math.max(ROW.least, digitsOf(game.code ?? "").length - 1 + ROW.spare)] };
  return (
    <div class="invent">
      <header class="stack tight">
        <h1>{t("invent.title")}</h1>
        <p class="muted">{t("invent.intro")}</p>
      </header>
      <section class="card stack tight" aria-label={t("invent.rule")}>
        <Ticks
          code={code}
          mostAmounts={variant.options?.[0]?.max ?? 0}
          onChange={(next) => navigate(withParam("code", next), { replace: true })}
        />
      </section>
      {shown ? (
        <>
          <TryOut game={row} />
          <section class="card stack tight" aria-label={t("invent.yourGame")}>
            <p role="status">
              {rich("invent.code", { code: <strong translate={false}>{shown.code}</strong> })}{" "}
              {shown.known_as && t("invent.knownAs", { name: shown.known_as })}
            </p>
            <div class="actions">
              <LinkButton icon="play" tone="primary" href={newGameAddress(game)}>
                {t("invent.play")}
              </LinkButton>
              <LinkButton icon="target" href={addressOfGame("/puzzles", game)}>
                {t("invent.puzzles")}
              </LinkButton>
              <LinkButton icon="search" href={analysisAddress(row)}>
                {t("invent.analyse")}
              </LinkButton>
            </div>
            <small class="muted">{t("invent.share")}</small>
          </section>
          <Findings survey={shown} />
        </>
      ) : (
        <Awaiting remote={survey} />
      )}
    </div>
  );
}

function Findings({ survey }: { survey: Survey }) {
  const { period, first_wild: wild, checked } = survey;
  return (
    <section class="card stack tight findings" key={survey.code}>
      <h2>{t("invent.values")}</h2>
      <p class="muted">{t("invent.valuesHelp")}</p>
      <ValuePlot survey={survey} />
      <p>{period ? t("invent.period", { ...period }) : t("invent.noPeriod", { checked })}</p>
      <p>{wild === null ? t("invent.tame", { checked }) : t("invent.wild", { size: wild })}</p>
    </section>
  );
}
