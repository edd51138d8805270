import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Seek } from "../protocol.gen";
import type { Catalog } from "../state/catalog";
import { offer, withdraw } from "../state/seeks";
import { me } from "../state/session";
import { accept } from "../state/start";
import { Button } from "../ui/Button";
import { Loading, Problem } from "../ui/states";
import { Entry } from "./Entry";
import { usualTerms } from "./usual";

export function OpenSeeks({ catalog, seeks = [] }: { catalog: Catalog; seeks?: readonly Seek[] }) {
  const action = useAction();
  const isMine = (seek: Seek) => seek.player.id === me.value?.id;

  return (
    <div class="stack tight open-seeks">
      {seeks.length > 0 && (
        <ul class="entries" aria-label={t("seeks.label")}>
          {seeks.map((seek) => (
            <Entry key={seek.id} player={seek.player} title={isMine(seek) ? t("seeks.own") : undefined} terms={seek}>
              {isMine(seek) ? (
                <Button onClick={() => action.run(() => withdraw(seek.id))}>{t("seeks.withdraw")}</Button>
              ) : (
                <Button tone="primary" onClick={() => action.run(() => accept(seek.id))}>
                  {t("seeks.join")}
                </Button>
              )}
            </Entry>
          ))}
        </ul>
      )}
      <Problem refusal={action.refusal} />
      {seeks.some(isMine) ? (
        <Loading>{t("seeks.waiting")}</Loading>
      ) : (
        <Button icon="plus" tone="quiet" onClick={() => action.run(() => offer(usualTerms(catalog)))}>
          {t("seeks.offer")}
        </Button>
      )}
    </div>
  );
}
