import { useState } from "preact/hooks";
import { againstBot } from "../game/seats";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Player } from "../protocol.gen";
import { deleteAccount, signOut } from "../state/account";
import { agenda } from "../state/agenda";
import { myRunningMatches } from "../state/matches";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { TextField } from "../ui/fields";
import { Problem } from "../ui/states";

const matchesWithPeople = () => myRunningMatches.value.filter((match) => !againstBot(match));
const isInSet = () => Boolean(agenda.value.in_set) || matchesWithPeople().some(({ rated }) => rated);
const isPlaying = () => isInSet() || matchesWithPeople().length > 0;

function MatchesAtStake() {
  if (!isPlaying()) return null;
  return <p class="callout">{t("leaving.matches", { rated: isInSet(), count: matchesWithPeople().length })}</p>;
}

export function SignOut({ player }: { player: Player }) {
  const [asking, setAsking] = useState(false);
  const action = useAction();
  const losesNothing = player.account && !isPlaying();
  return (
    <>
      <Button onClick={() => (losesNothing ? action.run(signOut) : setAsking(true))}>{t("signOut.button")}</Button>
      <Problem refusal={action.refusal} />
      {asking && (
        <Confirm
          question={t(player.account ? "signOut.playingQuestion" : "signOut.question")}
          yes={t("signOut.yes")}
          no={t("signOut.no")}
          onConfirm={signOut}
          onClose={() => setAsking(false)}
        >
          <MatchesAtStake />
          {!player.account && <p>{t("signOut.warning")}</p>}
        </Confirm>
      )}
    </>
  );
}

export function DeleteAccount({ player }: { player: Player }) {
  const [asking, setAsking] = useState(false);
  const [password, setPassword] = useState("");

  function close() {
    setAsking(false);
    setPassword("");
  }

  return (
    <>
      <Button icon="bin" onClick={() => setAsking(true)}>
        {t(player.account ? "delete.account" : "delete.guest")}
      </Button>
      {asking && (
        <Confirm
          question={t(player.account ? "delete.accountQuestion" : "delete.guestQuestion")}
          yes={t("delete.yes")}
          no={t("delete.no")}
          onConfirm={() => deleteAccount(password)}
          onClose={close}
        >
          <MatchesAtStake />
          <p>{t("delete.warning")}</p>
          {player.account && (
            <TextField
              label={t("password.label")}
              required
              autocomplete="current-password"
              value={password}
              onChange={setPassword}
            />
          )}
        </Confirm>
      )}
    </>
  );
}
