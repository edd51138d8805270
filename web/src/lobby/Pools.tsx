import { useEffect, useState } from "preact/hooks";
import { describeClock } from "../game/words";
import { sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Pool, Seeks } from "../protocol.gen";
import type { Catalog } from "../state/catalog";
import { joinPool, leavePool, myPools } from "../state/queue";
import { playBot } from "../state/start";
import { usualBot, usualTerms } from "../state/usual";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Dots, Problem } from "../ui/states";

/** Two who wait are paired sooner than this. */
const ALONE_AFTER_MS = 4_000;

interface PoolsProps {
  catalog: Catalog;
  pools: readonly Pool[];
  waiting?: Seeks["waiting"];
}

export function Pools({ catalog, pools, waiting }: PoolsProps) {
  const action = useAction();
  return (
    <>
      <ul class="pools">
        {pools.map(({ id, name, clock, rated }) => {
          const joined = myPools.value.includes(id);
          const count = waiting?.[id] ?? 0;
          return (
            <li key={id}>
              <button
                type="button"
                class="pool"
                aria-pressed={joined}
                onClick={() => (joined ? leavePool(id) : action.run(() => joinPool(id)))}
              >
                {joined ? <Dots /> : <Icon name={rated ? "trophy" : "people"} />}
                <span class="entry-words">
                  <strong>{name}</strong>
                  <small>
                    {joined ? t("pool.joined") : sideBySide(describeClock(clock), rated && t("pool.twoMatches"))}
                  </small>
                </span>
                {count > 0 && <span class="tag good">{t("pool.waiting", { count })}</span>}
              </button>
              <div class="live-region" role="status">
                {myPools.value[0] === id && <Meanwhile catalog={catalog} />}
              </div>
            </li>
          );
        })}
      </ul>
      <Problem refusal={action.refusal} />
    </>
  );
}

/** Offers the bot to someone who has been left alone. */
function Meanwhile({ catalog }: { catalog: Catalog }) {
  const [alone, setAlone] = useState(false);
  const action = useAction();
  useEffect(() => {
    const timer = setTimeout(() => setAlone(true), ALONE_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  if (!alone) return <span class="visually-hidden">{t("pool.looking")}</span>;
  // Without a clock, the bot's match can be left for the real one and taken up later.
  const terms = { ...usualTerms(catalog), clock: undefined };
  return (
    <div class="callout stack tight">
      <p>{t("pool.alone")}</p>
      <Button icon="bot" onClick={() => action.run(() => playBot(terms, usualBot(catalog)?.level))}>
        {t("pool.botMeanwhile")}
      </Button>
      <Problem refusal={action.refusal} />
    </div>
  );
}
