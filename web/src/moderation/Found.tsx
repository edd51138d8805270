import { useState } from "preact/hooks";
import { rich, t } from "../i18n/messages";
import { useRemote } from "../net/useRemote";
import type { RoomMembers } from "../protocol.gen";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Awaiting } from "../ui/states";
import { moderationApi } from "./moderationApi";
import { type Done, SubjectRow, untilGone } from "./SubjectRow";

export function Found({ query, onDone }: { query: string; onDone: Done }) {
  const remote = useRemote(() => moderationApi.search(query));
  const [acted, setActed] = useState(false);
  const found = remote.refusal ? undefined : remote.latest;
  if (!found) return <Awaiting remote={remote} />;
  const done: Done = (outcome) => {
    setActed(true);
    onDone(outcome);
    remote.retry();
  };
  return (
    <>
      {found.room && <FoundRoom room={found.room} onDone={done} />}
      {found.players.length > 0 && (
        <ul class="card lines">
          {found.players.map((subject) => (
            <SubjectRow key={subject.id} subject={subject} onDone={done} />
          ))}
        </ul>
      )}
      {found.more && <p class="muted">{t("moderation.more")}</p>}
      {!acted && !found.room && found.players.length === 0 && <p class="card muted">{t("moderation.nobody")}</p>}
    </>
  );
}

function FoundRoom({ room, onDone }: { room: RoomMembers; onDone: Done }) {
  const [asking, setAsking] = useState(false);
  const name = room.name || room.code;
  async function end() {
    await untilGone(() => moderationApi.endRoom(room.id));
    setAsking(false);
    onDone(t("moderation.ended", { name }));
  }
  return (
    <section class="card" aria-labelledby="found-room">
      <div class="spread">
        <h2 id="found-room">{rich("moderation.room", { name: <bdi>{name}</bdi> })}</h2>
        <Button icon="door" onClick={() => setAsking(true)}>
          {t("moderation.end")}
        </Button>
      </div>
      <ul class="lines">
        {room.members.map(({ subject, leading, entrant_name }) => (
          <SubjectRow
            key={subject.id}
            subject={subject}
            facts={leading ? t("moderation.leader") : undefined}
            entrant={entrant_name ? { roomId: room.id, name: entrant_name } : undefined}
            onDone={onDone}
          />
        ))}
      </ul>
      {asking && (
        <Confirm
          question={t("moderation.endQuestion", { name })}
          yes={t("moderation.end")}
          no={t("moderation.cancel")}
          onConfirm={end}
          onClose={() => setAsking(false)}
        >
          <p>{t("moderation.endEffect")}</p>
        </Confirm>
      )}
    </section>
  );
}
