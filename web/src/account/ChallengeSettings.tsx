import { t } from "../i18n/messages";
import { Entry } from "../lobby/Entry";
import { NotifySwitch } from "../shell/NotifySwitch";
import { setBlocked, useOpponents } from "../state/opponents";
import { Button } from "../ui/Button";
import { Awaiting } from "../ui/states";

/** Who may call the player to a match, and how they are told. */
export function ChallengeSettings() {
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
      <div class="actions">
        <NotifySwitch />
      </div>
    </section>
  );
}
