import type { ComponentChildren } from "preact";
import { t } from "../i18n/messages";
import type { Refusal } from "../net/refusal";
import type { Remote } from "../net/useRemote";
import { Button, LinkButton } from "./Button";
import { Icon } from "./Icon";
import { useTitle } from "./useTitle";

/** The picture for waiting. */
export function Dots() {
  return (
    <span class="loading-dots" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}

export function Loading({ children = t("state.loading") }: { children?: ComponentChildren }) {
  return (
    <p class="loading" role="status">
      <Dots />
      {children}
    </p>
  );
}

/** Says why an action failed, if it did. */
export function Problem({ refusal }: { refusal?: Refusal }) {
  return (
    refusal && (
      <p class="problem" role="alert">
        {refusal.message}
      </p>
    )
  );
}

/** The button that tries again at once, if the value has failed to arrive and still may. */
export const retryOf = (remote: Remote<unknown>) =>
  remote.refusal?.transient ? <Button onClick={remote.retry}>{t("state.retry")}</Button> : undefined;

/** Stands in for a value that has not arrived. */
export function Awaiting({ remote }: { remote: Remote<unknown> }) {
  if (!remote.refusal) return <Loading />;
  return (
    <div class="stack">
      <Problem refusal={remote.refusal} />
      {retryOf(remote)}
    </div>
  );
}

/** Stands in for a whole page that has not arrived. */
export function AwaitingPage({ title, remote }: { title: string; remote?: Remote<unknown> }) {
  return (
    <div class="narrow centered">
      <h1 class={remote?.refusal ? undefined : "visually-hidden"}>{title}</h1>
      {remote ? <Awaiting remote={remote} /> : <Loading />}
      {remote?.refusal?.transient === false && <LinkButton href={location.pathname}>{t("state.afresh")}</LinkButton>}
    </div>
  );
}

/** The picture for a place where there is nothing. */
export function EmptyHeap() {
  return (
    <div class="empty-heap" aria-hidden="true">
      <i />
      <i />
      <i />
    </div>
  );
}

/** A page for an address that leads nowhere. */
export function DeadEnd({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="narrow centered">
      <EmptyHeap />
      <h1>{title}</h1>
      <p class="muted">{children}</p>
      <LinkButton href="/" tone="primary">
        {t("state.toLobby")}
      </LinkButton>
    </div>
  );
}

/** A page for the end of an exercise. Its children are the ways on. */
export function Finished({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="narrow centered">
      <span class="badge large">
        <Icon name="check" />
      </span>
      <h1>{title}</h1>
      {children}
    </div>
  );
}
