import { useState } from "preact/hooks";
import { Challenge } from "../coach/Challenge";
import { formatDate } from "../i18n/formats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Puzzle, Variant } from "../protocol.gen";
import { useCatalog } from "../state/catalog";
import { navigate, queryParam, withParam } from "../state/router";
import { Button, LinkButton } from "../ui/Button";
import { ChipField, SelectField } from "../ui/fields";
import { Pips } from "../ui/Pips";
import { AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { answer, bestStreak, nextPuzzle, solvedDaily, streak } from "./run";

const conventions = () => [
  { value: "false", label: t("puzzle.normal") },
  { value: "true", label: t("puzzle.misere") },
];

export function PuzzlesPage() {
  const daily = queryParam("daily") !== null;
  useTitle(daily ? t("puzzle.daily") : t("nav.puzzles"));
  const catalog = useCatalog();
  const variants = catalog.value?.variants ?? [];
  const variant = variants.find(({ id }) => id === queryParam("variant")) ?? variants[0];
  if (daily) return <DailyPuzzle />;
  return variant ? (
    <PuzzleRun variants={variants} variant={variant} />
  ) : (
    <AwaitingPage title={t("nav.puzzles")} remote={catalog} />
  );
}

function Head({ title, puzzle, tags }: { title: string; puzzle: Puzzle; tags: string[] }) {
  return (
    <div class="stack tight">
      <h1>{title}</h1>
      <p class="row">
        {tags.map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
        <Pips label="puzzle.difficulty" level={puzzle.difficulty} of={puzzle.max_difficulty} />
      </p>
    </div>
  );
}

function PuzzleRun({ variants, variant }: { variants: readonly Variant[]; variant: Variant }) {
  const misere = variant.misere && queryParam("misere") === "true";
  const [round, setRound] = useState(0);
  const key = `${variant.id} ${misere} ${round}`;
  const remote = useRemote(async () => ({ key, puzzle: await nextPuzzle(variant.id, misere) }), key);
  if (!remote.latest || remote.refusal) return <AwaitingPage title={t("nav.puzzles")} remote={remote} />;

  const { puzzle } = remote.latest;
  const choose = (name: string) => (value: string) => navigate(withParam(name, value), { replace: true });
  return (
    <Challenge
      key={remote.latest.key}
      game={puzzle.game}
      head={
        <Head
          title={t("nav.puzzles")}
          puzzle={puzzle}
          tags={[t("puzzle.streak", { count: streak.value }), t("puzzle.best", { count: bestStreak.value })]}
        />
      }
      onSolved={() => answer(puzzle, true)}
      onMissed={() => answer(puzzle, false)}
      next={
        <Button tone="primary" onClick={() => setRound(round + 1)}>
          {t("puzzle.next")}
        </Button>
      }
    >
      <div class="card stack">
        <SelectField
          label={t("fields.variant")}
          choices={variants.map(({ id, name }) => ({ value: id, label: name }))}
          value={variant.id}
          onChange={choose("variant")}
        />
        {variant.misere && (
          <ChipField
            label={t("puzzle.convention")}
            choices={conventions()}
            value={`${misere}`}
            onChange={choose("misere")}
          />
        )}
      </div>
      <LinkButton icon="target" href="/puzzles?daily">
        {t("puzzle.daily")}
      </LinkButton>
    </Challenge>
  );
}

function DailyPuzzle() {
  const remote = useRemote(api.dailyPuzzle);
  const puzzle = remote.value;
  if (!puzzle) return <AwaitingPage title={t("puzzle.daily")} remote={remote} />;

  const date = puzzle.date ?? "";
  const day = formatDate(date, { dateStyle: "long", timeZone: "UTC" });
  return (
    <Challenge
      game={puzzle.game}
      head={
        <Head
          title={t("puzzle.daily")}
          puzzle={puzzle}
          tags={solvedDaily.value === date ? [day, t("puzzle.solved")] : [day]}
        />
      }
      praise={t("puzzle.tomorrow")}
      onSolved={() => {
        solvedDaily.value = date;
      }}
      next={
        <LinkButton tone="primary" href="/puzzles">
          {t("puzzle.more")}
        </LinkButton>
      }
    />
  );
}
