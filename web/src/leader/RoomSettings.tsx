import { useState } from "preact/hooks";
import { offeredLanguages } from "../i18n/languages";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Room } from "../protocol.gen";
import { NameForm } from "../rooms/EntryForm";
import { roomApi, roomFile } from "../rooms/roomApi";
import { navigate } from "../state/router";
import { me } from "../state/session";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Download } from "../ui/Download";
import { SelectField } from "../ui/fields";
import { Problem } from "../ui/states";
import { RenameForm } from "./RenameForm";

export function RoomSettings({ room }: { room: Room }) {
  const [dialog, setDialog] = useState<"play" | "delete">();
  const close = () => setDialog(undefined);
  const action = useAction();
  return (
    <div class="panels">
      <section class="card stack" aria-labelledby="gradebook">
        <h2 id="gradebook">{t("gradebook.title")}</h2>
        <p class="muted">{t("gradebook.text")}</p>
        <div class="actions">
          <Download address={roomFile(room.id, "results.csv")}>{t("gradebook.csv")}</Download>
          <Download address={roomFile(room.id, "records")}>{t("gradebook.records")}</Download>
        </div>
        {!me.value?.account && <small>{t("gradebook.guest")}</small>}
      </section>
      <section class="card stack" aria-labelledby="room-settings">
        <h2 id="room-settings">{t("settings.title")}</h2>
        <RenameForm
          key={room.name}
          label={t("host.name")}
          name={room.name}
          onRename={(name) => roomApi.change(room.id, { name })}
        />
        <SelectField
          label={t("settings.language")}
          help={t("settings.languageHelp")}
          choices={[{ value: "", label: t("settings.ownLanguages") }, ...offeredLanguages()]}
          value={room.language ?? ""}
          onChange={(language) => action.run(() => roomApi.change(room.id, { language }))}
        />
        <div class="actions compact">
          {!room.entrant_id && (
            <Button icon="person" onClick={() => setDialog("play")}>
              {t("settings.play")}
            </Button>
          )}
          {!room.discovery && (
            <Button icon="bulb" onClick={() => action.run(() => roomApi.change(room.id, { discovery: true }))}>
              {t("discovery.start")}
            </Button>
          )}
          <Button icon="bin" onClick={() => setDialog("delete")}>
            {t("settings.delete")}
          </Button>
        </div>
        <Problem refusal={action.refusal} />
        {dialog === "play" && (
          <Dialog title={t("settings.play")} onClose={close}>
            <div class="dialog-end">
              <NameForm room={room} onChange={close} />
            </div>
          </Dialog>
        )}
        {dialog === "delete" && (
          <Confirm
            question={t("settings.deleteQuestion")}
            yes={t("delete.yes")}
            no={t("delete.no")}
            onConfirm={() => roomApi.delete(room.id).then(() => navigate("/"))}
            onClose={close}
          >
            <p>{t("settings.deleteWarning")}</p>
          </Confirm>
        )}
      </section>
    </div>
  );
}
