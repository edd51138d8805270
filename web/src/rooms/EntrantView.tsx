import { useLayoutEffect, useState } from "preact/hooks";
import { ContestHeading } from "../contest/ContestHeading";
import { Standings } from "../contest/Standings";
import { StartsChart } from "../contest/StartsChart";
import { rich, t } from "../i18n/messages";
import { myRunningMatches } from "../state/matches";
import { type LiveRoom, nameOfRoom } from "../state/rooms";
import { matchPath, navigate } from "../state/router";
import { Avatar } from "../ui/Avatar";
import { Button, LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { NextStep } from "./NextStep";
import { OwnMatches } from "./OwnMatches";
import { ReportEntrant } from "./ReportEntrant";
import { roomApi } from "./roomApi";

/** Where an entrant waits between matches. */
export function EntrantView({ live }: { live: LiveRoom }) {
  const { room, contest, name = "" } = live;
  const entrantId = room.entrant_id ?? "";
  const [leaving, setLeaving] = useState(false);

  const runningId = myRunningMatches.value.find((match) => match.room_id === room.id)?.id;
  useLayoutEffect(() => {
    if (runningId) navigate(matchPath(runningId), { replace: true });
  }, [runningId]);

  return (
    <div class="page medium">
      <div class="identity">
        <Avatar player={{ name, bot: false }} />
        <div class="entry-words">
          <h1>
            <bdi>{nameOfRoom(room)}</bdi>
          </h1>
          <p class="muted">{rich("entrant.identity", { name: <bdi>{name}</bdi>, count: live.count })}</p>
        </div>
      </div>
      <NextStep live={live} />
      {room.discovery && <p class="callout">{t("discovery.forEntrant")}</p>}
      {contest && (
        <section class="card stack" aria-label={t("standings.title")}>
          <ContestHeading contest={contest} heardAt={live.heardAt} />
          <Standings contest={contest} ownId={entrantId} accuracy={!room.discovery} />
          {contest.chart && !room.discovery && <StartsChart chart={contest.chart} />}
        </section>
      )}
      {contest && !room.discovery && <OwnMatches room={room} latest={contest} entrantId={entrantId} />}
      {!room.discovery && (
        <div class="card spread">
          <small>{t("entrant.lessons")}</small>
          <LinkButton icon="book" href="/learn">
            {t("lesson.all")}
          </LinkButton>
        </div>
      )}
      {live.count > 1 && <ReportEntrant room={room} />}
      <Button tone="quiet" onClick={() => setLeaving(true)}>
        {t("leave.button")}
      </Button>
      {leaving && (
        <Confirm
          question={t("leave.question")}
          yes={t("leave.yes")}
          no={t("signOut.no")}
          onConfirm={() => roomApi.remove(room.id, entrantId).then(() => navigate("/"))}
          onClose={() => setLeaving(false)}
        >
          <p>{t("leave.warning")}</p>
        </Confirm>
      )}
    </div>
  );
}
