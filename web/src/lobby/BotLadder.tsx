import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Catalog } from "../state/catalog";
import { useProgress } from "../state/progress";
import { playBot } from "../state/start";
import { usualTerms } from "../state/usual";
import { Avatar } from "../ui/Avatar";
import { Pips } from "../ui/Pips";
import { Problem } from "../ui/states";

export function BotLadder({ catalog }: { catalog: Catalog }) {
  const action = useAction();
  const beaten = useProgress().latest?.beaten_bots;
  return (
    <section class="stack tight">
      <h2>{t("ladder.title")}</h2>
      <ol class="shelf ladder">
        {catalog.bots.map(({ level, name, character }, rung) => (
          <li key={level}>
            <button
              type="button"
              class="tile with-badge"
              onClick={() => action.run(() => playBot(usualTerms(catalog), level))}
            >
              <Avatar player={{ name, bot: true }} />
              <strong>{name}</strong>
              <span class="row">
                <Pips label="ladder.strength" level={rung + 1} of={catalog.bots.length} />
                {beaten?.includes(level) && <span class="tag good">{t("ladder.beaten")}</span>}
              </span>
              <small>{character}</small>
            </button>
          </li>
        ))}
      </ol>
      <Problem refusal={action.refusal} />
    </section>
  );
}
