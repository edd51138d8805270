import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { sideBySide } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import { asRefusal } from "../net/refusal";
import { untilAnswered } from "../net/untilAnswered";
import type { Subject } from "../protocol.gen";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { TextField } from "../ui/fields";
import { PlayerName } from "../ui/PlayerName";
import { moderationApi } from "./moderationApi";

/** Is told in a sentence what has been done. */
export type Done = (outcome: string) => void;

/** Deletes something that a lost reply, or another moderator, may have deleted already. */
export const untilGone = (remove: () => Promise<void>) =>
  untilAnswered(remove).catch((caught) => {
    if (asRefusal(caught).code !== "not_found") throw caught;
  });

interface SubjectRowProps {
  subject: Subject;
  facts?: string;
  notes?: ComponentChildren;
  /** With this, renaming changes only the name that the player has in a room. */
  entrant?: { roomId: string; name: string };
  onDone: Done;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A player, and what a moderator can do about them. */
export function SubjectRow({ subject, facts, notes, entrant, onDone, children }: SubjectRowProps) {
  const [asking, setAsking] = useState<"rename" | "close">();
  const [wish, setWish] = useState("");
  const name = entrant?.name ?? subject.name;

  function finish(outcome?: string) {
    setAsking(undefined);
    setWish("");
    if (outcome) onDone(outcome);
  }

  async function rename() {
    const renamed = await (entrant
      ? moderationApi.renameEntrant(entrant.roomId, subject.id, wish)
      : moderationApi.rename(subject.id, wish));
    finish(t("moderation.renamed", { name, newName: renamed.name }));
  }

  async function close() {
    await untilGone(() => moderationApi.close(subject.id));
    finish(t("moderation.closed", { name: subject.name }));
  }

  const dialog = { no: t("moderation.cancel"), onClose: () => finish() };
  return (
    <li class="subject">
      <Avatar player={subject} />
      <div class="entry-words">
        <strong>
          <PlayerName player={{ ...subject, name }} linked />
        </strong>
        <small>
          {subject.online && <span class="presence" />}
          {sideBySide(
            t(subject.online ? "player.online" : "player.offline"),
            subject.moderator && t("moderation.moderator"),
            facts,
          )}
        </small>
        {name !== subject.name && <small>{rich("moderation.outsideRoom", { name: <bdi>{subject.name}</bdi> })}</small>}
        {notes}
      </div>
      <div class="actions">
        {!subject.moderator && (
          <>
            <Button onClick={() => setAsking("rename")}>{t("moderation.rename")}</Button>
            <Button onClick={() => setAsking("close")}>{t("moderation.close")}</Button>
          </>
        )}
        {children}
      </div>
      {asking === "rename" && (
        <Confirm
          {...dialog}
          question={t("moderation.renameQuestion", { name })}
          yes={t("moderation.rename")}
          onConfirm={rename}
        >
          <TextField
            label={t("moderation.newName")}
            placeholder={t("moderation.newNameHint")}
            value={wish}
            onChange={setWish}
          />
          <p>{t(entrant ? "moderation.renameEntrantEffect" : "moderation.renameEffect")}</p>
          {subject.account && !entrant && <p class="callout">{t("moderation.renameAccount")}</p>}
        </Confirm>
      )}
      {asking === "close" && (
        <Confirm
          {...dialog}
          question={t("moderation.closeQuestion", { name: subject.name })}
          yes={t("moderation.closeYes")}
          onConfirm={close}
        >
          <p>{t("moderation.closeEffect")}</p>
        </Confirm>
      )}
    </li>
  );
}
