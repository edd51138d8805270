import { Entry } from "../entries/Entry";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Seek } from "../protocol.gen";
import type { Catalog } from "../state/catalog";
import { myPublicSeeks, offer } from "../state/seeks";
import { me } from "../state/session";
import { accept } from "../state/start";
import { usualTerms } from "../state/usual";
import { Button } from "../ui/Button";
import { Loading, Problem } from "../ui/states";

/** Other people's public seeks. One's own are among one's matches. */
export function OpenSeeks({ catalog, seeks = [] }: { catalog: Catalog; seeks?: readonly Seek[] }) {
  const action = useAction();
  const others = seeks.filter((seek) => seek.player.id !== me.value?.id);

  return (
    <div class="stack tight open-seeks">
      {others.length > 0 && (
        <ul class="entries" aria-label={t("seeks.label")}>
          {others.map((seek) => (
            <Entry key={seek.id} player={seek.player} linked terms={seek}>
              {() => (
                <Button tone="primary" onClick={() => action.run(() => accept(seek.id))}>
                  {t("seeks.join")}
                </Button>
              )}
            </Entry>
          ))}
        </ul>
      )}
      <Problem refusal={action.refusal} />
      {myPublicSeeks.value.length > 0 ? (
        <Loading>{t("seeks.waiting")}</Loading>
      ) : (
        <Button icon="plus" tone="quiet" onClick={() => action.run(() => offer(usualTerms(catalog)))}>
          {t("seeks.offer")}
        </Button>
      )}
    </div>
  );
}
