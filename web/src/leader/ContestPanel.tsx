import { useState } from "preact/hooks";
import { ContestChoice, useChosenContest } from "../contest/ContestChoice";
import { ContestHeading } from "../contest/ContestHeading";
import { Crosstable } from "../contest/Crosstable";
import { Standings } from "../contest/Standings";
import { StartsChart } from "../contest/StartsChart";
import { t } from "../i18n/messages";
import type { Contest } from "../protocol.gen";
import type { LiveRoom } from "../state/rooms";
import { ChipField } from "../ui/fields";
import { Awaiting } from "../ui/states";
import { useOnRise } from "../ui/useOnRise";
import { ContestControls } from "./ContestControls";
import { Duels } from "./Duels";

/** The latest contest with its controls, or an earlier one. */
export function ContestPanel({ live }: { live: LiveRoom }) {
  return (
    <section class="card stack" aria-label={t("contest.choice")}>
      {live.contest ? (
        <ContestHeading contest={live.contest} heardAt={live.heardAt} />
      ) : (
        <div>
          <h2>{t("contest.none")}</h2>
          <p class="muted">{t("contest.noneLine")}</p>
        </div>
      )}
      <ContestControls live={live} />
      {live.contest && <Results live={live} latest={live.contest} />}
    </section>
  );
}

function Results({ live, latest }: { live: LiveRoom; latest: Contest }) {
  const { room } = live;
  const choice = useChosenContest(room, latest);
  const contest = choice.id === latest.id ? latest : choice.remote.latest;
  const [wanted, setWanted] = useState("standings");
  useOnRise(!room.discovery, choice.remote.retry);

  const views = [
    { value: "standings", label: t("standings.title") },
    ...(contest?.format === "round_robin" ? [{ value: "crosstable", label: t("crosstable.title") }] : []),
    ...(contest?.chart ? [{ value: "chart", label: t("chart.tab") }] : []),
    { value: "duels", label: t("duels.title") },
  ];
  const view = views.some(({ value }) => value === wanted) ? wanted : "standings";

  return (
    <>
      <div class="contest-views">
        <ChipField label={t("contest.view")} choices={views} value={view} onChange={setWanted} />
        <ContestChoice room={room} choice={choice} />
      </div>
      {contest?.id !== choice.id ? (
        <Awaiting remote={choice.remote} />
      ) : (
        <>
          {contest !== latest && <ContestHeading contest={contest} heardAt={live.heardAt} />}
          {view === "standings" && <Standings contest={contest} ownId={room.entrant_id} accuracy />}
          {view === "crosstable" && <Crosstable standings={contest.standings} />}
          {view === "chart" && contest.chart && <StartsChart chart={contest.chart} />}
          {view === "duels" && (
            <Duels key={contest.id} live={live} contest={contest} onCorrected={choice.remote.retry} />
          )}
        </>
      )}
    </>
  );
}
