import { FORMATS } from "../contest/words";
import { describeDuration } from "../game/words";
import { sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import { useRemote } from "../net/useRemote";
import type { ContestRequest, Plan, Room } from "../protocol.gen";
import { roomApi } from "../rooms/roomApi";
import { stored } from "../state/stored";
import { Button } from "../ui/Button";
import { Awaiting, Problem } from "../ui/states";

/** The plan that is open, and which of its parts have been started, in the room where one was last chosen. */
const lesson = stored<{ roomId: string; planId: string; started: number[] } | null>("plan", null);

interface PlansProps {
  room: Room;
  /** A contest is running. */
  busy: boolean;
}

export function Plans({ room, busy }: PlansProps) {
  const remote = useRemote(roomApi.plans);
  const plans = remote.value?.plans;
  const chosen = plans?.find(({ id }) => lesson.value?.roomId === room.id && lesson.value.planId === id);
  return (
    <section class="card stack" aria-labelledby="plans">
      <div>
        <h2 id="plans">{t("plans.title")}</h2>
        <small>{t("plans.help")}</small>
      </div>
      {!plans && <Awaiting remote={remote} />}
      <div class="plans">
        {plans?.map((plan) => (
          <button
            key={plan.id}
            type="button"
            class="plan"
            aria-pressed={plan === chosen}
            onClick={() => {
              lesson.value = plan === chosen ? null : { roomId: room.id, planId: plan.id, started: [] };
            }}
          >
            <strong>{plan.title}</strong>
            <small>{plan.summary}</small>
          </button>
        ))}
      </div>
      {chosen && <Parts key={chosen.id} plan={chosen} room={room} busy={busy} />}
    </section>
  );
}

function describeTerms({ format = "arena", duration_ms, rounds }: ContestRequest): string {
  return sideBySide(
    t(FORMATS[format].name),
    duration_ms !== undefined && describeDuration(duration_ms),
    rounds !== undefined && t("plans.rounds", { count: rounds }),
  );
}

function Parts({ plan, room, busy }: PlansProps & { plan: Plan }) {
  const action = useAction();
  const started = lesson.value?.started ?? [];
  const upcoming = Math.max(-1, ...started) + 1;

  async function start(contest: ContestRequest, index: number) {
    if (index === 0 && plan.discovery) await roomApi.change(room.id, { discovery: true });
    await roomApi.start(room.id, contest);
    lesson.value = { roomId: room.id, planId: plan.id, started: [...started, index] };
    scrollTo(0, 0);
  }

  return (
    <>
      {plan.discovery && started.length === 0 && <small>{t("plans.discovery")}</small>}
      {plan.discovery && started.length > 0 && !room.discovery && (
        <Button icon="bulb" onClick={() => action.run(() => roomApi.change(room.id, { discovery: true }))}>
          {t("discovery.start")}
        </Button>
      )}
      <ol class="lines">
        {plan.parts.map(({ title, note, contest }, index) => (
          <li key={title} class="plan-part">
            <div class="stack tight">
              <div class="row">
                <strong>{title}</strong>
                <span class="tag">{describeTerms(contest)}</span>
                {started.includes(index) && <span class="tag good">{t("plans.started")}</span>}
              </div>
              <p>{note}</p>
            </div>
            <Button
              icon="play"
              tone={index === upcoming ? "primary" : undefined}
              unavailable={busy}
              onClick={() => action.run(() => start(contest, index))}
            >
              {t("plans.start", { number: index + 1 })}
            </Button>
          </li>
        ))}
      </ol>
      {busy && <small>{t("plans.busy")}</small>}
      <Problem refusal={action.refusal} />
    </>
  );
}
