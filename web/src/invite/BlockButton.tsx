import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import type { Player } from "../protocol.gen";
import { setBlocked } from "../state/opponents";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";

export function BlockButton({ player, onBlocked }: { player: Player; onBlocked?(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t("block.button")}</Button>
      {asking && (
        <Confirm
          question={t("block.question", { name: player.name })}
          yes={t("block.button")}
          no={t("block.no")}
          onConfirm={() => setBlocked(player.id, true).then(onBlocked)}
          onClose={() => setAsking(false)}
        >
          <p>{t("block.effect")}</p>
        </Confirm>
      )}
    </>
  );
}
