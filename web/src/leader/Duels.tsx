import { useState } from "preact/hooks";
import { DuelScore } from "../contest/DuelScore";
import { useDuels } from "../contest/useDuels";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Contest, Duel } from "../protocol.gen";
import { roomApi } from "../rooms/roomApi";
import type { LiveRoom } from "../state/rooms";
import { matchPath } from "../state/router";
import { Button, LinkButton } from "../ui/Button";
import { SelectField } from "../ui/fields";
import { Awaiting, Problem } from "../ui/states";
import { Correction } from "./Correction";

const AT_A_TIME = 15;

/** A contest's duels, newest first. */
export function Duels({ live, contest, onCorrected }: { live: LiveRoom; contest: Contest; onCorrected(): void }) {
  const { room, live_match_ids: running = [] } = live;
  const remote = useDuels(room.id, contest.id, [
    running,
    contest.standings.map(({ points, losses }) => [points, losses]),
  ]);
  const [entrantId, setEntrantId] = useState("");
  const [most, setMost] = useState(AT_A_TIME);
  const [correcting, setCorrecting] = useState<Duel>();
  const action = useAction();

  const duels = remote.latest?.filter((duel) => !entrantId || duel.entrants.includes(entrantId)).toReversed();
  if (!duels) return <Awaiting remote={remote} />;

  const toggleSpotlight = (id: string) =>
    action.run(() => roomApi.change(room.id, { spotlight: room.spotlight === id ? "" : id }));

  return (
    <>
      <SelectField
        label={t("duels.of")}
        choices={[
          { value: "", label: t("duels.everyone") },
          ...contest.standings
            .map(({ entrant_id, name }) => ({ value: entrant_id, label: name }))
            .sort((a, b) => a.label.localeCompare(b.label)),
        ]}
        value={entrantId}
        onChange={setEntrantId}
      />
      <Problem refusal={action.refusal} />
      {duels.length === 0 && <p class="muted">{t("duels.none")}</p>}
      <ul class="lines">
        {duels.slice(0, most).map((duel) => (
          <li key={duel.number} class="duel">
            <DuelScore duel={duel} contest={contest} />
            <div class="row compact">
              {duel.match_ids.map((id, index) => (
                <span key={id} class="joined">
                  <LinkButton href={matchPath(id)}>{t("duels.match", { number: index + 1 })}</LinkButton>
                  <Button
                    icon="screen"
                    label={t("spotlight.show", { number: index + 1 })}
                    pressed={room.spotlight === id}
                    unavailable={running.includes(id)}
                    onClick={() => toggleSpotlight(id)}
                  />
                </span>
              ))}
              {duel.points && duel.entrants[1] && (
                <Button icon="pencil" label={t("correction.title")} onClick={() => setCorrecting(duel)} />
              )}
            </div>
          </li>
        ))}
      </ul>
      {duels.length > most && <Button onClick={() => setMost(most + AT_A_TIME)}>{t("history.older")}</Button>}
      {correcting && (
        <Correction
          duel={correcting}
          contest={contest}
          onSave={async (points) => {
            await roomApi.correct(room.id, contest.id, correcting.number, points);
            remote.retry();
            onCorrected();
          }}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </>
  );
}
