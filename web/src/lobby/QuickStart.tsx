import { GamePicture } from "../game/GamePicture";
import { describeClock } from "../game/words";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Catalog } from "../state/catalog";
import { invite, playBot } from "../state/start";
import { Button, LinkButton } from "../ui/Button";
import { Problem } from "../ui/states";
import { presetOf, usualBot, usualTerms } from "./usual";

export function QuickStart({ catalog }: { catalog: Catalog }) {
  const action = useAction();
  const terms = usualTerms(catalog);
  const bot = usualBot(catalog);
  const preset = presetOf(catalog, terms.game);
  const variant = catalog.variants.find(({ id }) => id === terms.game.variant);
  const name = t(!preset && terms.game.misere ? "quick.misereGame" : "quick.game", {
    game: (preset ?? variant)?.name ?? terms.game.variant,
  });
  const options = terms.clock
    ? t("quick.timedOptions", { bot: bot?.name ?? "", clock: describeClock(terms.clock) })
    : t("quick.untimedOptions", { bot: bot?.name ?? "" });

  return (
    <section class="quick-start felt rimmed">
      <div class="quick-words">
        <h1>
          {t("quick.sloganFirst")}
          <br /> {t("quick.sloganSecond")}
        </h1>
        <p>
          <strong>{name}</strong> {(preset ?? variant)?.summary}
        </p>
      </div>
      <div class="quick-picture">
        <GamePicture catalog={catalog} game={terms.game} />
      </div>
      <div class="quick-actions">
        <Button icon="bot" tone="primary" onClick={() => action.run(() => playBot(terms, bot?.level))}>
          {t("start.bot")}
        </Button>
        <Button icon="link" onClick={() => action.run(() => invite(terms))}>
          {t("start.invite")}
        </Button>
        <LinkButton icon="sliders" tone="quiet" href="/?new">
          {options}
        </LinkButton>
        <Problem refusal={action.refusal} />
      </div>
    </section>
  );
}
