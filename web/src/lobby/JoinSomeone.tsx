import { t } from "../i18n/messages";
import type { Pool } from "../protocol.gen";
import type { Catalog } from "../state/catalog";
import { Icon } from "../ui/Icon";
import { OpenSeeks } from "./OpenSeeks";
import { Pools } from "./Pools";
import { useLobby } from "./useLobby";

export function JoinSomeone({ catalog, pools }: { catalog: Catalog; pools: readonly Pool[] }) {
  const lobby = useLobby();
  return (
    <section class="card stack" aria-labelledby="join-someone">
      <div>
        <div class="spread">
          <h2 id="join-someone">{t("lobby.join")}</h2>
          <a class="button to-leaderboard" href="/leaderboard">
            <Icon name="trophy" />
            {t("leaderboard.title")}
          </a>
        </div>
        <small>{t("lobby.joinHelp")}</small>
      </div>
      <Pools catalog={catalog} pools={pools} waiting={lobby?.waiting} />
      <OpenSeeks catalog={catalog} seeks={lobby?.seeks} />
    </section>
  );
}
