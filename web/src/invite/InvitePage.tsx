import { useEffect, useRef, useState } from "preact/hooks";
import { Miniature } from "../board/Miniature";
import { describeClock, describeFirst, describeStart, titleOf } from "../game/words";
import { rich, t } from "../i18n/messages";
import { api } from "../net/api";
import { connection } from "../net/connection";
import { useAction } from "../net/useAction";
import { useRemote } from "../net/useRemote";
import type { Lapse, Seek } from "../protocol.gen";
import { agenda, dismiss } from "../state/agenda";
import { matchPath, navigate } from "../state/router";
import { chooseName, me } from "../state/session";
import { accept } from "../state/start";
import { visible } from "../state/visibility";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { NameField } from "../ui/NameField";
import { PlayerKind } from "../ui/PlayerName";
import { AwaitingPage, DeadEnd, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { AwaitingAnswer } from "./AwaitingAnswer";
import { Challenge } from "./Challenge";
import { ShareLink } from "./ShareLink";

export function InvitePage({ id }: { id: string }) {
  const { seeks, challenges, heardAt } = agenda.value;
  const listed = [...seeks, ...challenges].some((seek) => seek.id === id);
  // One that is not on the agenda may have become a match, even before it was ever listed.
  const remote = useRemote(() => api.seek(id), [connection.epoch.value, listed || heardAt]);
  const lapse = useLapse(id);
  const gone = useRef(false);
  const { refusal, latest: seek } = remote;

  useEffect(() => {
    if (refusal?.matchId) navigate(matchPath(refusal.matchId), { replace: true });
  }, [refusal]);

  if (refusal?.matchId) return <AwaitingPage title={t("invite.title")} />;
  if (lapse?.cause === "declined") {
    const name = lapse.seek?.opponent?.name ?? "";
    return <DeadEnd title={t("invite.declinedTitle", { name })}>{t("invite.declinedText")}</DeadEnd>;
  }
  gone.current ||= refusal?.transient === false;
  if (gone.current) return <DeadEnd title={t("invite.goneTitle")}>{t("invite.goneText")}</DeadEnd>;
  if (!seek || me.value === undefined) return <AwaitingPage title={t("invite.title")} remote={remote} />;

  const own = seek.player.id === me.value?.id;
  return (
    <div class="invite">
      <div class="stack">
        {seek.opponent && <Challenge seek={seek} opponent={seek.opponent} />}
        {!seek.opponent && (own ? <Waiting seek={seek} /> : <Accepting seek={seek} onGone={remote.retry} />)}
      </div>
      <Terms seek={seek} own={own} />
    </div>
  );
}

/** Why one's own invite has ended, if it has. Once that has been read here, the home page need not say so. */
function useLapse(id: string): Lapse | undefined {
  const lapse = agenda.value.lapses.find((listed) => listed.id === id);
  const told = useRef<Lapse>(undefined);
  told.current ??= lapse;
  useEffect(() => {
    if (lapse && visible.value) dismiss({ seek_id: id });
  }, [Boolean(lapse), visible.value]);
  return told.current;
}

function Terms({ seek: { rules, game, clock, first }, own }: { seek: Seek; own: boolean }) {
  return (
    <section class="felt rimmed centered" aria-label={t("invite.terms")}>
      <Miniature heaps={game.heaps} rules={rules} codes={game.codes} />
      <p class="display">{titleOf(rules)}</p>
      <p>
        {rules.move} <strong>{rules.goal}</strong>
      </p>
      <ul class="row">
        {[describeStart(game), describeClock(clock), describeFirst(first, own)].map((term) => (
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
  return (
    <>
      <h1>{t("start.invite")}</h1>
      <p class="muted">
        {t("invite.firstToAccept")} {t(seek.clock ? "invite.keepOpen" : "invite.lasts")}
      </p>
      <ShareLink seek={seek} />
      <AwaitingAnswer seek={seek} />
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
        <NameField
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
