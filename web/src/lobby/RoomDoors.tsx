import { formatDate, sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import { nameOfRoom } from "../state/rooms";
import { roomPath } from "../state/router";
import { me } from "../state/session";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";

/** The two ways into a room, and the rooms that one leads or is in. */
export function RoomDoors() {
  const playerId = me.value?.id;
  const rooms = useRemote(async () => (playerId ? (await api.rooms()).rooms : []), playerId).value ?? [];
  return (
    <section class="card room-doors" aria-labelledby="room-doors">
      <div>
        <h2 id="room-doors">{t("rooms.pitch")}</h2>
        <small>{t("rooms.pitchLine")}</small>
      </div>
      <div class="actions">
        <LinkButton icon="screen" href="/rooms?host">
          {t("rooms.host")}
        </LinkButton>
        <LinkButton icon="door" href="/rooms">
          {t("rooms.enter")}
        </LinkButton>
      </div>
      {rooms.length > 0 && (
        <ul class="entries" aria-label={t("rooms.mine")}>
          {rooms.map((room) => (
            <li key={room.id}>
              <a class="line" href={roomPath(room.code)}>
                <span class="badge">
                  <Icon name={room.leading ? "screen" : "people"} />
                </span>
                <span class="entry-words">
                  <strong>
                    <bdi>{nameOfRoom(room)}</bdi>
                  </strong>
                  <small>
                    {sideBySide(
                      t(room.leading ? "rooms.leading" : "rooms.entered"),
                      room.code,
                      formatDate(room.created_at),
                    )}
                  </small>
                </span>
                <Icon name="next" />
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
