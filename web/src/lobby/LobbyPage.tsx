import { type LabelId, t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import { isStudy } from "../shell/Withheld";
import { useCatalog } from "../state/catalog";
import { discovering } from "../state/rooms";
import { queryParam } from "../state/router";
import { hasPublicLobby } from "../state/site";
import { classes } from "../ui/classes";
import { Icon, type IconName } from "../ui/Icon";
import { PrivacyLink } from "../ui/PrivacyLink";
import { AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { BotLadder } from "./BotLadder";
import { JoinSomeone } from "./JoinSomeone";
import { LiveNow } from "./LiveNow";
import { MyGames } from "./MyGames";
import { NewGameDialog } from "./NewGameDialog";
import { Presets } from "./Presets";
import { QuickStart } from "./QuickStart";
import { RecentOpponents } from "./RecentOpponents";
import { RoomDoors } from "./RoomDoors";

const OTHER_WAYS: { href: string; icon: IconName; name: LabelId; line: LabelId }[] = [
  { href: "/local", icon: "people", name: "local.title", line: "lobby.localLine" },
  { href: "/puzzles?daily", icon: "target", name: "puzzle.daily", line: "lobby.dailyLine" },
  { href: "/invent", icon: "pencil", name: "invent.title", line: "lobby.inventLine" },
  { href: "/analysis", icon: "search", name: "analysis.title", line: "lobby.analysisLine" },
];

export function LobbyPage() {
  useTitle(t("lobby.title"));
  const remote = useCatalog();
  const pools = useRemote(api.pools);
  const catalog = remote.value;
  if (!catalog || !pools.value) return <AwaitingPage title="Nimhall" remote={catalog ? pools : remote} />;
  const isPublic = hasPublicLobby();

  const otherWays = OTHER_WAYS.filter(({ href }) => !(discovering.value && isStudy(href.split("?")[0] ?? "")));
  return (
    <div class="page">
      <MyGames />
      <div class={classes("lobby-top", !isPublic && "closed")}>
        <QuickStart catalog={catalog} />
        <RoomDoors />
        {isPublic && <LiveNow />}
        <RecentOpponents />
        {isPublic && <JoinSomeone catalog={catalog} pools={pools.value.pools} />}
      </div>
      <Presets catalog={catalog} />
      <BotLadder catalog={catalog} />
      <ul class="tiles other-ways" aria-label={t("lobby.otherWays")}>
        {otherWays.map(({ href, icon, name, line }) => (
          <li key={href}>
            <a class="tile with-badge" href={href}>
              <span class="badge">
                <Icon name={icon} />
              </span>
              <strong>{t(name)}</strong>
              <small>{t(line)}</small>
            </a>
          </li>
        ))}
      </ul>
      <PrivacyLink />
      {queryParam("new") !== null && <NewGameDialog catalog={catalog} />}
    </div>
  );
}
