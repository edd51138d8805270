import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { onDemand } from "../delivery/onDemand";
import { t } from "../i18n/messages";
import { InvitePage } from "../invite/InvitePage";
import { MatchPage } from "../match/MatchPage";
import { discovering } from "../state/rooms";
import { address, atProjector } from "../state/router";
import { DeadEnd } from "../ui/states";
import { Header } from "./Header";
import { LobbyPage } from "./home";
import { Notices } from "./Notices";
import { QueueBar } from "./QueueBar";
import { RoomBar } from "./RoomBar";
import { SiteNotice } from "./SiteNotice";
import { isStudy, Withheld } from "./Withheld";

/** A path has at most one parameter, which is its second part. The server has the same list. */
const PAGES: Record<string, ((props: { id: string }) => ComponentChildren) | undefined> = {
  "/": LobbyPage,
  "/i/:id": InvitePage,
  "/m/:id": MatchPage,
  "/local": onDemand("LocalPage", () => import("../local/LocalPage"), "local.title"),
  "/analysis": onDemand("AnalysisPage", () => import("../analysis/AnalysisPage"), "analysis.title"),
  "/invent": onDemand("InventPage", () => import("../invent/InventPage"), "invent.title"),
  "/review": onDemand("RecordPage", () => import("../review/RecordPage"), "record.title"),
  "/puzzles": onDemand("PuzzlesPage", () => import("../puzzles/PuzzlesPage"), "nav.puzzles"),
  "/learn": onDemand("LessonsPage", () => import("../learn/LessonsPage"), "nav.learn"),
  "/learn/:id": onDemand("LessonPage", () => import("../learn/LessonPage"), "lesson.title"),
  "/rooms": onDemand("RoomsPage", () => import("../rooms/RoomsPage"), "rooms.title"),
  "/r/:id": onDemand("RoomPage", () => import("../rooms/RoomPage"), "room.title"),
  "/r/:id/projector": onDemand("ProjectorPage", () => import("../projector/ProjectorPage"), "projector.title"),
  "/watch": onDemand("WatchPage", () => import("../community/WatchPage"), "watch.title"),
  "/leaderboard": onDemand("LeaderboardPage", () => import("../community/LeaderboardPage"), "leaderboard.title"),
  "/p/:id": onDemand("ProfilePage", () => import("../profile/ProfilePage"), "profile.title"),
  "/privacy": onDemand("PrivacyPage", () => import("../privacy/PrivacyPage"), "privacy.title"),
  "/moderation": onDemand("ModerationPage", () => import("../moderation/ModerationPage"), "moderation.title"),
  "/account": onDemand("AccountPage", () => import("../account/AccountPage"), "account.title"),
};

function NotFound() {
  return <DeadEnd title={t("notFound.title")}>{t("notFound.text")}</DeadEnd>;
}

export function App() {
  const { pathname } = address.value;
  const [, section, id = "", ...rest] = pathname.split("/");
  const route = ["", section, ...(id ? [":id"] : []), ...rest].join("/");
  const Page = discovering.value && isStudy(pathname) ? Withheld : (PAGES[route] ?? NotFound);

  // With no page load, nothing else would take keyboards and screen readers to the new page.
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useLayoutEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <>
      {!atProjector() && (
        <>
          <Header />
          <QueueBar />
          <RoomBar />
        </>
      )}
      <SiteNotice />
      <main ref={main} tabIndex={-1}>
        <Page key={pathname} id={id} />
      </main>
      <Notices />
    </>
  );
}
