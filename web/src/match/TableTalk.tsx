import { useEffect, useState } from "preact/hooks";
import { seatAt } from "../game/seats";
import { rich, t } from "../i18n/messages";
import { api } from "../net/api";
import { useAction } from "../net/useAction";
import { useRemote } from "../net/useRemote";
import type { Match, Remark } from "../protocol.gen";
import { mySeat } from "../state/matches";
import { act } from "../state/session";
import { stored, toggle } from "../state/stored";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Problem } from "../ui/states";
import { useOnRise } from "../ui/useOnRise";
import { playerArguments } from "./result";

const MOST_SHOWN = 4;
const FLASH_MS = 3_000;

const muted = stored("talk-muted", false);

function quote(match: Match, { seat, text }: Remark) {
  const { you, name } = playerArguments(match, seatAt(seat));
  return rich("talk.remark", { you, name: <bdi>{name}</bdi>, phrase: <strong>{text}</strong> });
}

/** The preset phrases that the players have said, and for a player the buttons that say them. */
export function TableTalk({ match }: { match: Match }) {
  const own = mySeat(match);
  const phrases = useRemote(api.site).value?.phrases ?? [];
  const action = useAction();
  const remarks = [...(match.talk ?? []).entries()].slice(-MOST_SHOWN);
  if (own === undefined && remarks.length === 0) return null;

  const say = (phrase_id: string) => action.run(() => act({ type: "say", match_id: match.id, phrase_id }));
  return (
    <section class="card stack tight talk" aria-labelledby="table-talk">
      <div class="spread">
        <h2 id="table-talk" class="eyebrow">
          {t("talk.title")}
        </h2>
        <Button tone="quiet" onClick={() => toggle(muted)}>
          {muted.value ? t("talk.unmute") : t("talk.mute")}
        </Button>
      </div>
      {!muted.value && <Flash match={match} />}
      {!muted.value && (
        <div class="live-region remarks" role="log">
          {remarks.map(([order, remark]) => (
            <p key={order} class={classes(remark.seat === own && "own")}>
              {quote(match, remark)}
            </p>
          ))}
        </div>
      )}
      {!muted.value && own !== undefined && (
        <div class="row phrases">
          {phrases.map(({ id, text }) => (
            <Button key={id} onClick={() => say(id)}>
              {text}
            </Button>
          ))}
          <Problem refusal={action.refusal} />
        </div>
      )}
    </section>
  );
}

/** On a phone and in a review the talk is far down, so what the other side says also shows at the top for a moment. */
function Flash({ match }: { match: Match }) {
  const heard = match.talk?.filter(({ seat }) => seat !== mySeat(match)) ?? [];
  const [fresh, setFresh] = useState<Remark>();
  useOnRise(heard.length, () => setFresh(heard.at(-1)));
  useEffect(() => {
    const timer = setTimeout(() => setFresh(undefined), FLASH_MS);
    return () => clearTimeout(timer);
  }, [fresh]);

  return (
    fresh && (
      <p class="notice flash" aria-hidden="true">
        {quote(match, fresh)}
      </p>
    )
  );
}
