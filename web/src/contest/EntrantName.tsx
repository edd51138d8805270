import { t } from "../i18n/messages";
import { Icon } from "../ui/Icon";

/** A name in a room. A program's mark comes first, so that it stays in view when a long name is cut short. */
export function EntrantName({ name, program }: { name?: string; program?: boolean }) {
  return (
    <bdi>
      {program && (
        <span class="program-mark" role="img" aria-label={t("player.program")} title={t("player.program")}>
          <Icon name="bot" />
        </span>
      )}
      {name}
    </bdi>
  );
}
