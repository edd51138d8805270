import { Challenge } from "../coach/Challenge";
import { t } from "../i18n/messages";
import { useRemote } from "../net/useRemote";
import type { Variant } from "../protocol.gen";
import { useProgress } from "../state/progress";
import { navigate, queryParam, withParam } from "../state/router";
import { me } from "../state/session";
import { Button, LinkButton } from "../ui/Button";
import { ChipField, SelectField } from "../ui/fields";
import { AwaitingPage } from "../ui/states";
import { Head } from "./Head";
import { puzzleApi, reporting } from "./puzzleApi";
import { useSeries } from "./useSeries";

const conventions = () => [
  { value: "false", label: t("puzzle.normal") },
  { value: "true", label: t("puzzle.misere") },
];

/** The puzzles that make a streak. */
export function PuzzleRun({ variants, variant }: { variants: readonly Variant[]; variant: Variant }) {
  const misere = variant.misere && queryParam("misere") === "true";
  const option = queryParam(variant.options?.[0]?.name ?? "") ?? "";
  const { remote, shown, advance } = useSeries(
    () => puzzleApi.open({ variant: variant.id, misere, option }),
    `${variant.id} ${misere} ${option}`,
  );
  const progress = useProgress().latest;
  const blunders = useRemote(puzzleApi.blunders, me.value?.id).value?.count;
  if (!shown) return <AwaitingPage title={t("nav.puzzles")} remote={remote} />;

  const { id, puzzle } = shown.value;
  const streaks = progress
    ? [t("puzzle.streak", { count: progress.streak }), t("puzzle.best", { count: progress.best_streak })]
    : [];
  const choose = (name: string) => (value: string) => navigate(withParam(name, value), { replace: true });
  return (
    <Challenge
      key={`${id} ${shown.round}`}
      game={puzzle.game}
      head={<Head title={t("nav.puzzles")} puzzle={puzzle} tags={streaks} />}
      {...reporting("puzzles", id)}
      next={
        <Button tone="primary" onClick={advance}>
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
      <LinkButton icon="again" href="/puzzles?blunders">
        {t("blunders.link", { count: blunders ?? 0 })}
      </LinkButton>
    </Challenge>
  );
}
