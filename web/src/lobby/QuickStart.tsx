import { describeClock } from "../game/words";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Catalog } from "../state/catalog";
import { discovering } from "../state/rooms";
import { invite, openAgainstBot, playBot } from "../state/start";
import { usualBot, usualTerms } from "../state/usual";
import { Button, LinkButton } from "../ui/Button";
import { Problem } from "../ui/states";
import { OpeningBoard } from "./OpeningBoard";

export function QuickStart({ catalog }: { catalog: Catalog }) {
  const action = useAction();
  const terms = usualTerms(catalog);
  const bot = usualBot(catalog);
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
        {!discovering.value && (
          <>
            <p>{t("lobby.learnLine")}</p>
            <LinkButton icon="book" href="/learn">
              {t("learn.title")}
            </LinkButton>
          </>
        )}
      </div>
      <OpeningBoard
        catalog={catalog}
        game={terms.game}
        botName={bot?.name ?? ""}
        onMove={action.busy ? undefined : (move) => action.run(() => openAgainstBot(terms, bot?.level, move))}
      />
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
