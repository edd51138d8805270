import { useEffect, useState } from "preact/hooks";
import { Miniature } from "../board/Miniature";
import { describeClock, describeStart } from "../game/words";
import { rich, t } from "../i18n/messages";
import { api } from "../net/api";
import { connection } from "../net/connection";
import { useAction } from "../net/useAction";
import { useRemote } from "../net/useRemote";
import type { Seek } from "../protocol.gen";
import { justStarted } from "../state/matches";
import { matchPath, navigate } from "../state/router";
import { lapsedInvites, withdraw } from "../state/seeks";
import { chooseName, me } from "../state/session";
import { accept } from "../state/start";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { PlayerKind } from "../ui/PlayerName";
import { AwaitingPage, DeadEnd, Loading, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { ShareLink } from "./ShareLink";

export function InvitePage({ id }: { id: string }) {
  // The invite is read again whenever it may have become a match, or expired.
  const remote = useRemote(() => api.seek(id), [connection.epoch.value, justStarted.value?.id, lapsedInvites.value]);
  const { refusal, latest: seek } = remote;

  useEffect(() => {
    if (refusal?.matchId) navigate(matchPath(refusal.matchId), { replace: true });
  }, [refusal]);

  if (refusal?.matchId) return <AwaitingPage title={t("invite.title")} />;
  if (refusal && !refusal.transient) {
    return <DeadEnd title={t("invite.goneTitle")}>{t("invite.goneText")}</DeadEnd>;
  }
  if (!seek || me.value === undefined) return <AwaitingPage title={t("invite.title")} remote={remote} />;

  const own = seek.player.id === me.value?.id;
  return (
    <div class="invite">
      <div class="stack">{own ? <Waiting seek={seek} /> : <Accepting seek={seek} onGone={remote.retry} />}</div>
      <Terms seek={seek} own={own} />
    </div>
  );
}

function Terms({ seek: { rules, game, clock, first }, own }: { seek: Seek; own: boolean }) {
  const order = (first === "me") === own ? t("invite.youFirst") : t("invite.youSecond");
  return (
    <section class="felt rimmed centered" aria-label={t("invite.terms")}>
      <Miniature heaps={game.heaps} rules={rules} />
      <p class="display">{rules.name}</p>
      <p>
        {rules.move} <strong>{rules.goal}</strong>
      </p>
      <ul class="row">
        {[describeStart(game), describeClock(clock), first === "random" ? t("invite.coin") : order].map((term) => (
          <li key={term} class="tag">
            {term}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Waiting({ seek }: { seek: Seek }) {
  useTitle(t("start.invite"));
  const action = useAction();
  const leave = () => navigate("/", { replace: true });
  return (
    <>
      <h1>{t("start.invite")}</h1>
      <p class="muted">
        {t("invite.firstToAccept")} {t(seek.clock ? "invite.keepOpen" : "invite.lasts")}
      </p>
      <ShareLink seek={seek} />
      <Loading>{t("invite.waiting")}</Loading>
      <Problem refusal={action.refusal} />
      <Button tone="quiet" onClick={() => action.run(() => withdraw(seek.id).then(leave))}>
        {t("invite.withdraw")}
      </Button>
    </>
  );
}

function Accepting({ seek, onGone }: { seek: Seek; onGone(): void }) {
  useTitle(t("invite.tab", { name: seek.player.name }));
  const [name, setName] = useState(me.value?.name ?? "");
  const action = useAction();

  useEffect(() => {
    if (action.refusal?.code === "seek_gone") onGone();
  }, [action.refusal]);

  async function join() {
    if (name.trim()) await chooseName(name.trim());
    await accept(seek.id, { replace: true });
  }

  return (
    <Form onSubmit={() => action.run(join)}>
      <h1>
        {rich("invite.heading", {
          name: (
            <>
              <bdi>{seek.player.name}</bdi> <PlayerKind player={seek.player} />
            </>
          ),
        })}
      </h1>
      {!me.value?.account && (
        <TextField
          label={t("name.label")}
          placeholder={t("fields.optional")}
          help={t("invite.noSignUp")}
          autocomplete="nickname"
          value={name}
          onChange={setName}
        />
      )}
      <Problem refusal={action.refusal} />
      <Button tone="primary" unavailable={action.busy}>
        {t("invite.accept")}
      </Button>
    </Form>
  );
}
