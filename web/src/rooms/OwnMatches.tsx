import { useState } from "preact/hooks";
import { ContestChoice, useChosenContest } from "../contest/ContestChoice";
import { DuelScore } from "../contest/DuelScore";
import { useDuels } from "../contest/useDuels";
import { t } from "../i18n/messages";
import { SetReviews } from "../match/SetResult";
import type { Contest, Room } from "../protocol.gen";
import { Awaiting } from "../ui/states";

interface OwnMatchesProps {
  room: Room;
  latest: Contest;
  entrantId: string;
}

/** The reviews of an entrant's finished duels. They are fetched only when asked for, since a whole class has this page. */
export function OwnMatches(props: OwnMatchesProps) {
  const [open, setOpen] = useState(false);
  return (
    <details class="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("entrant.reviews")}</summary>
      {open && <Contests {...props} />}
    </details>
  );
}

function Contests({ room, latest, entrantId }: OwnMatchesProps) {
  const choice = useChosenContest(room, latest);
  const contest = choice.remote.value;
  return (
    <div class="stack">
      <ContestChoice room={room} choice={choice} />
      {contest ? (
        <Duels key={contest.id} roomId={room.id} contest={contest} entrantId={entrantId} />
      ) : (
        <Awaiting remote={choice.remote} />
      )}
    </div>
  );
}

function Duels({ roomId, contest, entrantId }: { roomId: string; contest: Contest; entrantId: string }) {
  const remote = useDuels(roomId, contest.id);
  const duels = remote.latest?.filter((duel) => duel.points && duel.entrants.includes(entrantId));
  if (!duels) return <Awaiting remote={remote} />;
  if (duels.length === 0) return <p class="muted">{t("duels.none")}</p>;
  return (
    <ul class="lines">
      {duels.toReversed().map((duel) => (
        <li key={duel.number} class="duel">
          <DuelScore duel={duel} contest={contest} />
          <div class="row compact">
            <SetReviews ids={duel.match_ids} />
          </div>
        </li>
      ))}
    </ul>
  );
}
