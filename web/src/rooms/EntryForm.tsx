import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Room } from "../protocol.gen";
import { nameOfRoom } from "../state/rooms";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { NameField } from "../ui/NameField";
import { PrivacyLink } from "../ui/PrivacyLink";
import { Problem } from "../ui/states";
import { Porch } from "./Porch";
import { roomApi } from "./roomApi";

interface EntryProps {
  room: Room;
  /** Asks for the room to be looked up again. */
  onChange(): void;
}

/** What an outsider sees of a room. */
export function EntryForm({ room, onChange }: EntryProps) {
  return (
    <Porch title={nameOfRoom(room)} line={t(room.open ? "entry.line" : "entry.closed")}>
      {room.open ? (
        <NameForm room={room} onChange={onChange} />
      ) : (
        <div class="stack">
          <p>{t("entry.closedAdvice")}</p>
          <Button onClick={onChange}>{t("state.retry")}</Button>
        </div>
      )}
      <PrivacyLink />
    </Porch>
  );
}

export function NameForm({ room, onChange }: EntryProps) {
  const [name, setName] = useState("");
  const action = useAction();
  return (
    <Form onSubmit={() => action.run(() => roomApi.enter(room.id, name.trim()).then(onChange))}>
      {room.names === "generated" ? (
        <p>{t("entry.generated")}</p>
      ) : (
        <NameField
          label={t("name.label")}
          help={t("entry.nameHelp")}
          autocomplete="nickname"
          value={name}
          onChange={setName}
        />
      )}
      <Problem refusal={action.refusal} />
      <Button icon="door" tone="primary">
        {t("entry.submit")}
      </Button>
    </Form>
  );
}
