import { t } from "../i18n/messages";
import { myRoom } from "../state/rooms";
import { roomPath } from "../state/router";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/useTitle";

/** Whether a page would give away what a class is to discover. */
export const isStudy = (path: string) => /^\/(learn|puzzles|analysis|invent|review)(\/|$)/.test(path);

/** Stands in for such a page. */
export function Withheld() {
  const room = myRoom.value?.room;
  useTitle(t("discovery.withheld"));
  return (
    <div class="narrow centered">
      <span class="badge large">
        <Icon name="lock" />
      </span>
      <h1>{t("discovery.withheld")}</h1>
      <p class="muted">{t("discovery.forEntrant")}</p>
      {room && (
        <LinkButton tone="primary" href={roomPath(room.code)}>
          {t("room.back")}
        </LinkButton>
      )}
    </div>
  );
}
