import { Entry } from "../entries/Entry";
import { t } from "../i18n/messages";
import { setBlocked, useOpponents } from "../state/opponents";
import { Button } from "../ui/Button";
import { Awaiting } from "../ui/states";

export function Blocks() {
  const remote = useOpponents();
  const blocked = remote.latest?.blocked;
  return (
    <section class="card stack" aria-labelledby="blocked">
      <h2 id="blocked">{t("block.title")}</h2>
      {!blocked && <Awaiting remote={remote} />}
      {blocked?.length === 0 && <p class="muted">{t("block.nobody")}</p>}
      {blocked && blocked.length > 0 && (
        <ul class="entries">
          {blocked.map((player) => (
            <Entry key={player.id} player={player}>
              {(run) => <Button onClick={() => run(() => setBlocked(player.id, false))}>{t("block.undo")}</Button>}
            </Entry>
          ))}
        </ul>
      )}
    </section>
  );
}
