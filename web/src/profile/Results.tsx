import { seatOf } from "../game/seats";
import { describeAccuracy } from "../game/words";
import { formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Profile } from "../protocol.gen";
import { myRunningMatches } from "../state/matches";
import { discovering } from "../state/rooms";
import { Awaiting } from "../ui/states";

const nameIn = (list: readonly { id: string; name: string }[], id?: string) =>
  list.find((item) => item.id === id)?.name;

export function Results({ profile }: { profile: Profile }) {
  const { games } = profile;
  // A newcomer's accuracy would tell who had the winning side in the first match of one's set.
  const withheld = myRunningMatches.value.some(
    (match) => match.set?.number === 2 && seatOf(match, profile) !== undefined,
  );
  const remote = useRemote(api.variants);
  const known = remote.value;
  if (!known) return <Awaiting remote={remote} />;
  return (
    <section class="card stack" aria-labelledby="results">
      <h2 id="results">{t("results.title")}</h2>
      {games.length === 0 ? (
        <p class="muted">{t("results.empty")}</p>
      ) : (
        <>
          <table class="figures-table">
            <thead>
              <tr>
                <th scope="col">{t("results.game")}</th>
                <th scope="col">{t("results.won")}</th>
                <th scope="col">{t("results.lost")}</th>
                <th scope="col">{t("accuracy.title")}</th>
              </tr>
            </thead>
            <tbody>
              {games.map(({ variant, preset, wins, losses, accuracy }) => (
                <tr key={`${variant} ${preset}`}>
                  <th scope="row">{nameIn(known.presets, preset) ?? nameIn(known.variants, variant) ?? variant}</th>
                  <td>{formatNumber(wins)}</td>
                  <td>{formatNumber(losses)}</td>
                  <td>{withheld ? t("results.withheld") : describeAccuracy(discovering.value ? null : accuracy)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <small>{t("results.accuracyHelp")}</small>
        </>
      )}
    </section>
  );
}
