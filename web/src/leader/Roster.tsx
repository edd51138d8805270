import { useState } from "preact/hooks";
import { EntrantName } from "../contest/EntrantName";
import { sideBySide } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import type { Entrant, Room } from "../protocol.gen";
import { roomApi } from "../rooms/roomApi";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Loading } from "../ui/states";
import { LinkDialog } from "./LinkDialog";
import { RenameForm } from "./RenameForm";

export function Roster({ room }: { room: Room }) {
  const entrants = room.entrants ?? [];
  const away = entrants.filter((entrant) => entrant.away).length;
  const [chosenId, setChosenId] = useState<string>();
  const chosen = entrants.find(({ id }) => id === chosenId);
  return (
    <section class="card stack" aria-labelledby="roster">
      <div class="spread">
        <h2 id="roster">{t("roster.title")}</h2>
        <span class="tag">
          {sideBySide(
            t("roster.count", { count: entrants.length }),
            away > 0 && t("roster.awayCount", { count: away }),
          )}
        </span>
      </div>
      {entrants.length === 0 ? (
        <Loading>{t("roster.empty")}</Loading>
      ) : (
        <>
          <ul class="roster">
            {entrants.map((entrant) => (
              <li key={entrant.id}>
                <button type="button" class={classes(entrant.away && "absent")} onClick={() => setChosenId(entrant.id)}>
                  <EntrantName {...entrant} />
                  {entrant.away && <small>{t("roster.away")}</small>}
                </button>
              </li>
            ))}
          </ul>
          <small>{t("roster.help")}</small>
        </>
      )}
      {chosen && <EntrantDialog room={room} entrant={chosen} onClose={() => setChosenId(undefined)} />}
    </section>
  );
}

function EntrantDialog({ room, entrant, onClose }: { room: Room; entrant: Entrant; onClose(): void }) {
  const [step, setStep] = useState<"move" | "remove">();
  if (step === "move") return <LinkDialog room={room} entrant={entrant} onClose={onClose} />;
  if (step === "remove") {
    return (
      <Confirm
        question={t("remove.question")}
        yes={t("remove.yes")}
        no={t("remove.no")}
        onConfirm={() => roomApi.remove(room.id, entrant.id).then(onClose)}
        onClose={onClose}
      >
        <p>
          {entrant.id === room.entrant_id
            ? t("leave.warning")
            : rich("remove.warning", { name: <bdi>{entrant.name}</bdi> })}
        </p>
      </Confirm>
    );
  }
  return (
    <Dialog title={t("roster.entrant")} onClose={onClose}>
      <div class="stack dialog-end">
        <RenameForm
          label={t("account.name")}
          name={entrant.name}
          ofEntrant
          onRename={(name) => roomApi.rename(room.id, entrant.id, name).then(onClose)}
        />
        <div class="actions">
          <Button icon="share" onClick={() => setStep("move")}>
            {t("link.move")}
          </Button>
          <Button icon="bin" onClick={() => setStep("remove")}>
            {t("remove.button")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
