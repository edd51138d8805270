import { t } from "../i18n/messages";
import { Doorplate } from "../rooms/Doorplate";
import { NextStep } from "../rooms/NextStep";
import { type LiveRoom, nameOfRoom } from "../state/rooms";
import { ContestPanel } from "./ContestPanel";
import { Discovery } from "./Discovery";
import { DoorControls } from "./DoorControls";
import { LessonsDone } from "./LessonsDone";
import { Plans } from "./Plans";
import { RoomSettings } from "./RoomSettings";
import { Roster } from "./Roster";

export function LeaderView({ live }: { live: LiveRoom }) {
  const { room, contest } = live;
  return (
    <div class="leader">
      <h1>
        <bdi>{nameOfRoom(room)}</bdi>
      </h1>
      <div class="leader-door">
        <section class="felt rimmed" aria-label={t("door.label")}>
          <Doorplate room={room} />
        </section>
        <DoorControls room={room} />
      </div>
      <div class="leader-desk">
        {room.entrant_id && <NextStep live={live} />}
        {room.discovery && <Discovery room={room} />}
        <ContestPanel live={live} />
        <Roster room={room} />
        <LessonsDone room={room} />
        <Plans room={room} busy={Boolean(contest && contest.state !== "over")} />
        <RoomSettings room={room} />
      </div>
    </div>
  );
}
