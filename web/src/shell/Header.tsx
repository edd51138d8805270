import { formatNumber } from "../i18n/formats";
import { type LabelId, t } from "../i18n/messages";
import { missedResults } from "../state/results";
import { discovering } from "../state/rooms";
import { address } from "../state/router";
import { lapsedSeeks } from "../state/seeks";
import { me } from "../state/session";
import { hasPublicLobby } from "../state/site";
import { toggle } from "../state/stored";
import { Button, LinkButton } from "../ui/Button";
import { soundOn } from "../ui/sound";
import { calls } from "./calls";
import { LanguageSwitch } from "./LanguageSwitch";
import { Reminder } from "./Reminder";
import { switchTheme } from "./theme";
import { isStudy } from "./Withheld";

const SECTIONS: { path: string; name: LabelId; ofStrangers?: boolean }[] = [
  { path: "/", name: "nav.play" },
  { path: "/learn", name: "nav.learn" },
  { path: "/puzzles", name: "nav.puzzles" },
  { path: "/analysis", name: "nav.analysis" },
  { path: "/review", name: "nav.review" },
  { path: "/watch", name: "nav.watch", ofStrangers: true },
  { path: "/leaderboard", name: "leaderboard.title", ofStrangers: true },
];

/** How many things on the home page are waiting for the player, other than the one on the screen. */
const countNews = () =>
  calls.value.filter(({ path }) => path !== address.value.pathname).length +
  missedResults.value.length +
  lapsedSeeks.value.length;

export function Header() {
  const section = `/${address.value.pathname.split("/")[1]}`;
  const news = countNews();
  const sections = SECTIONS.filter(({ path, ofStrangers }) =>
    ofStrangers ? hasPublicLobby() : !(discovering.value && isStudy(path)),
  );
  return (
    <header class="site-header">
      <a class="brand" href="/">
        <img src="/icon.svg" alt="" width="30" height="30" />
        Nimhall
      </a>
      <nav aria-label={t("nav.label")}>
        {sections.map(({ path, name }) => (
          <a
            key={path}
            href={path}
            aria-current={path === section ? "page" : undefined}
            title={path === "/" && news > 0 ? t("header.news", { count: news }) : undefined}
          >
            {t(name)}
            {path === "/" && news > 0 && (
              <span class="count" aria-hidden="true">
                {formatNumber(news)}
              </span>
            )}
          </a>
        ))}
      </nav>
      <Reminder />
      <div class="site-settings">
        <LanguageSwitch />
        <Button
          icon={soundOn.value ? "sound" : "muted"}
          label={t("header.sound")}
          tone="quiet"
          pressed={soundOn.value}
          onClick={() => toggle(soundOn)}
        />
        <Button icon="moon" label={t("header.theme")} tone="quiet" onClick={switchTheme} />
        <LinkButton
          icon="person"
          tone="quiet"
          href="/account"
          label={me.value ? t("header.account", { name: me.value.name }) : t("header.noAccount")}
        >
          <bdi class="own-name">{me.value === null ? t("header.signIn") : me.value?.name}</bdi>
        </LinkButton>
      </div>
    </header>
  );
}
