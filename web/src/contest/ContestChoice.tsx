import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { type Remote, useRemote } from "../net/useRemote";
import type { Contest, Room } from "../protocol.gen";
import { roomApi } from "../rooms/roomApi";
import { SelectField } from "../ui/fields";

interface ChosenContest {
  id: string;
  remote: Remote<Contest>;
  choose(id: string): void;
}

/** Which contest is being looked at. It goes back to the latest when a new one starts. */
export function useChosenContest(room: Room, latest: Contest): ChosenContest {
  const [chosen, setChosen] = useState<{ id: string; latestId: string }>();
  const id = chosen?.latestId === latest.id ? chosen.id : latest.id;
  const remote = useRemote(() => roomApi.contest(room.id, id), id);
  return { id, remote, choose: (next) => setChosen({ id: next, latestId: latest.id }) };
}

export function ContestChoice({ room, choice }: { room: Room; choice: ChosenContest }) {
  const ids = room.contest_ids ?? [];
  if (ids.length < 2) return null;
  return (
    <SelectField
      label={t("contest.choice")}
      choices={ids.map((value, index) => ({ value, label: t("contest.number", { number: index + 1 }) })).toReversed()}
      value={choice.id}
      onChange={choice.choose}
    />
  );
}
