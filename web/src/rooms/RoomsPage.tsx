import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { badInput } from "../net/refusal";
import { useAction } from "../net/useAction";
import type { Naming } from "../protocol.gen";
import { navigate, queryParam, roomPath } from "../state/router";
import { ensurePlayer } from "../state/session";
import { allowsOnlyGeneratedNames } from "../state/site";
import { Button, LinkButton } from "../ui/Button";
import { ChipField, Form, TextField } from "../ui/fields";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Porch } from "./Porch";
import { roomApi } from "./roomApi";
import { findRoom } from "./useRoom";

export function RoomsPage() {
  const hosting = queryParam("host") !== null;
  useTitle(t(hosting ? "rooms.host" : "rooms.enter"));
  return hosting ? <HostForm /> : <CodeForm />;
}

function HostForm() {
  const [name, setName] = useState("");
  const [names, setNames] = useState<Naming>("chosen");
  const [discovery, setDiscovery] = useState("off");
  const action = useAction();

  async function open() {
    await ensurePlayer();
    const room = await roomApi.create({ name: name.trim(), names, discovery: discovery === "on" });
    navigate(roomPath(room.code), { replace: true });
  }

  return (
    <Porch title={t("rooms.host")} line={t("host.line")}>
      <Form onSubmit={() => action.run(open)}>
        <TextField label={t("host.name")} placeholder={t("fields.optional")} value={name} onChange={setName} />
        {!allowsOnlyGeneratedNames() && (
          <ChipField<Naming>
            label={t("host.names")}
            choices={[
              { value: "chosen", label: t("host.namesChosen") },
              { value: "generated", label: t("host.namesGenerated") },
            ]}
            value={names}
            onChange={setNames}
          />
        )}
        <ChipField
          label={t("discovery.title")}
          help={t("discovery.help")}
          choices={[
            { value: "off", label: t("discovery.off") },
            { value: "on", label: t("discovery.on") },
          ]}
          value={discovery}
          onChange={setDiscovery}
        />
        <Problem refusal={action.refusal} />
        <Button tone="primary">{t("host.submit")}</Button>
      </Form>
    </Porch>
  );
}

function CodeForm() {
  const [text, setText] = useState("");
  const action = useAction();
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => field.current?.querySelector("input")?.focus(), []);

  async function go() {
    const code = text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
    if (!code) throw badInput(t("code.help"));
    navigate(roomPath((await findRoom(code)).code));
  }

  return (
    <Porch title={t("rooms.enter")} line={t("code.line")}>
      <Form onSubmit={() => action.run(go)}>
        <div class="code-field" ref={field}>
          <TextField label={t("code.label")} required value={text} onChange={setText} />
        </div>
        <Problem refusal={action.refusal} />
        <Button tone="primary">{t("code.submit")}</Button>
        <LinkButton tone="quiet" href="/rooms?host">
          {t("rooms.host")}
        </LinkButton>
      </Form>
    </Porch>
  );
}
