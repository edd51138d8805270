import { useState } from "preact/hooks";
import { describeAccuracy } from "../game/words";
import { formatNumber, sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Contest, Placing } from "../protocol.gen";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { EntrantName } from "./EntrantName";
import { FORMATS } from "./words";

const AT_FIRST = 12;

export function Rank({ placing: { rank, points } }: { placing: Placing }) {
  return <span class={classes("rank", rank <= 3 && points > 0 && "podium")}>{formatNumber(rank)}</span>;
}

interface StandingsProps {
  contest: Contest;
  /** The reader's id as an entrant. */
  ownId?: string;
  accuracy: boolean;
}

export function Standings({ contest: { standings, format }, ownId, accuracy }: StandingsProps) {
  const [whole, setWhole] = useState(false);
  if (standings.length === 0) return <p class="muted">{t("standings.empty")}</p>;
  const shown = standings.filter((placing, index) => whole || index < AT_FIRST || placing.entrant_id === ownId);
  const byLosses = format === "arena";
  return (
    <>
      <table class="figures-table standings" aria-label={t("standings.title")}>
        <thead>
          <tr>
            <th scope="col">{t("account.name")}</th>
            <th scope="col">{t("standings.points")}</th>
            <th scope="col">{t(FORMATS[format].tiebreak)}</th>
            {!byLosses && (
              <th scope="col" class="optional">
                {t("standings.record")}
              </th>
            )}
            {accuracy && (
              <th scope="col" class={classes(!byLosses && "optional")}>
                {t("accuracy.title")}
              </th>
            )}
          </tr>
        </thead>
        <tbody translate={false}>
          {shown.map((placing) => {
            const own = placing.entrant_id === ownId;
            const notes = sideBySide(
              own && t("player.you"),
              placing.left && t("standings.left"),
              placing.forfeits > 0 && t("standings.forfeits", { count: placing.forfeits }),
            );
            return (
              <tr key={placing.entrant_id} class={classes(own && "own")}>
                <th scope="row">
                  <div class="placed">
                    <Rank placing={placing} />
                    <EntrantName {...placing} />
                    {notes && <small>{notes}</small>}
                  </div>
                </th>
                <td>
                  <strong>{formatNumber(placing.points)}</strong>
                </td>
                <td>{formatNumber(placing.tiebreak)}</td>
                {!byLosses && (
                  <td class="optional">{`${formatNumber(placing.wins)}–${formatNumber(placing.losses)}`}</td>
                )}
                {accuracy && <td class={classes(!byLosses && "optional")}>{describeAccuracy(placing.accuracy)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {shown.length < standings.length && (
        <Button onClick={() => setWhole(true)}>{t("standings.all", { count: standings.length })}</Button>
      )}
      <small>
        {t("ties.points")} {t(FORMATS[format].ties)} {t("ties.shared")}
      </small>
    </>
  );
}
