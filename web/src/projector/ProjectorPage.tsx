import { ContestHeading } from "../contest/ContestHeading";
import { StartsChart } from "../contest/StartsChart";
import { sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import { Doorplate } from "../rooms/Doorplate";
import { NoRoom, OutOfRoom } from "../rooms/NoRoom";
import { useRoom } from "../rooms/useRoom";
import { type LiveRoom, nameOfRoom } from "../state/rooms";
import { DeadEnd } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Arrivals } from "./Arrivals";
import { Boards } from "./Boards";
import { Leaders } from "./Leaders";
import { Podium } from "./Podium";
import { Spotlight } from "./Spotlight";
import { Tools } from "./Tools";

export function ProjectorPage({ id: code }: { id: string }) {
  const { remote, live } = useRoom(code);
  if (remote.value && !remote.value.leading) {
    return <DeadEnd title={t("projector.forLeader")}>{t("projector.forLeaderText")}</DeadEnd>;
  }
  if (live === null) return <OutOfRoom onRetry={remote.retry} />;
  return live ? <Projector live={live} /> : <NoRoom remote={remote} />;
}

function Projector({ live }: { live: LiveRoom }) {
  const { room, contest, live_match_ids: running = [] } = live;
  // Whoever has been removed may have been so for their name.
  const standings = contest?.standings.filter(({ left }) => !left) ?? [];
  useTitle(sideBySide(t("projector.title"), nameOfRoom(room)));
  return (
    <div class="projector felt">
      <div class="projector-head">
        <h1 class={contest ? "visually-hidden" : undefined}>
          <bdi>{nameOfRoom(room)}</bdi>
        </h1>
        {contest && <ContestHeading contest={contest} heardAt={live.heardAt} />}
        <Tools room={room} />
      </div>
      {contest ? (
        <>
          <div class="stage">
            {room.spotlight ? (
              <Spotlight key={room.spotlight} matchId={room.spotlight} />
            ) : (
              <>
                {contest.state === "over" && running.length === 0 ? (
                  <Podium standings={standings} />
                ) : (
                  <Boards key={contest.id} running={running} contest={contest} />
                )}
                {contest.chart && <StartsChart chart={contest.chart} />}
              </>
            )}
          </div>
          <div class="projector-side">
            <Doorplate room={room} />
            <Leaders contest={{ ...contest, standings }} />
          </div>
        </>
      ) : (
        <div class="welcome">
          <Doorplate room={room} />
          <Arrivals entrants={room.entrants ?? []} />
        </div>
      )}
    </div>
  );
}
