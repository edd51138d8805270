import type { ComponentChildren } from "preact";
import { type LabelId, t } from "../i18n/messages";
import { address } from "../state/router";
import { hasPublicLobby } from "../state/site";
import { LinkButton } from "../ui/Button";
import { DeadEnd, EmptyHeap } from "../ui/states";
import { useTitle } from "../ui/useTitle";

const TABS: { path: string; name: LabelId }[] = [
  { path: "/watch", name: "community.live" },
  { path: "/leaderboard", name: "leaderboard.title" },
];

interface FrameProps {
  title: string;
  children: ComponentChildren;
}

/** The heading and the tabs that the live list and the leaderboard share. A site with no public lobby has neither. */
export function CommunityFrame(props: FrameProps) {
  if (hasPublicLobby()) return <OpenFrame {...props} />;
  return <DeadEnd title={t("community.closedTitle")}>{t("community.closedText")}</DeadEnd>;
}

function OpenFrame({ title, children }: FrameProps) {
  useTitle(title);
  return (
    <div class="medium stack">
      <div class="spread">
        <h1>{title}</h1>
        <nav class="chips" aria-label={t("community.label")}>
          {TABS.map(({ path, name }) => (
            <a key={path} class="chip" href={path} aria-current={path === address.value.pathname ? "page" : undefined}>
              {t(name)}
            </a>
          ))}
        </nav>
      </div>
      {children}
    </div>
  );
}

/** Stands in for a list that nobody is on. */
export function Vacant({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="card centered vacant">
      <EmptyHeap />
      <h2>{title}</h2>
      <p class="muted">{children}</p>
      <LinkButton href="/" tone="primary">
        {t("community.findOpponent")}
      </LinkButton>
    </div>
  );
}
