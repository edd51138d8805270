import { type LabelId, t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Site } from "../protocol.gen";
import { LinkButton } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { AwaitingPage } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Contact } from "./Contact";

const HOUR_MS = 3_600_000;

/** Rounds up, so that the page never promises an earlier end than the true one. */
function describeRetention({ retention_ms: ms }: Site): string {
  if (!ms) return t("stored.matchesForGood");
  const hours = Math.ceil(ms / HOUR_MS);
  return hours < 24 ? t("stored.matchesHours", { hours }) : t("stored.matchesDays", { days: Math.ceil(hours / 24) });
}

const kinds = (site: Site): { icon: IconName; name: LabelId; what: LabelId; howLong: string }[] => [
  { icon: "person", name: "stored.guest", what: "stored.guestWhat", howLong: t("stored.guestHowLong") },
  { icon: "shield", name: "stored.account", what: "stored.accountWhat", howLong: t("stored.accountHowLong") },
  { icon: "trophy", name: "stored.matches", what: "stored.matchesWhat", howLong: describeRetention(site) },
  { icon: "book", name: "stored.progress", what: "stored.progressWhat", howLong: t("stored.progressHowLong") },
  { icon: "screen", name: "stored.rooms", what: "stored.roomsWhat", howLong: t("stored.roomsHowLong") },
  { icon: "flag", name: "stored.reports", what: "stored.reportsWhat", howLong: t("stored.reportsHowLong") },
];

export function PrivacyPage() {
  useTitle(t("privacy.title"));
  const remote = useRemote(api.site);
  const site = remote.value;
  if (!site) return <AwaitingPage title={t("privacy.title")} remote={remote} />;
  return (
    <div class="medium stack">
      <div class="felt rimmed stack tight privacy-head">
        <h1>{t("privacy.title")}</h1>
        <p class="muted">{t("privacy.lead")}</p>
      </div>
      <dl class="card stored">
        {kinds(site).map(({ icon, name, what, howLong }) => (
          <div key={name}>
            <dt>
              <span class="badge">
                <Icon name={icon} />
              </span>
              {t(name)}
            </dt>
            <dd>{t(what)}</dd>
            <dd class="callout">{howLong}</dd>
          </div>
        ))}
      </dl>
      <div class="panels">
        <section class="card stack" aria-labelledby="who-sees">
          <h2 id="who-sees">{t("privacy.whoSees")}</h2>
          <p>{t(site.private_profiles ? "privacy.privateAtFirst" : "privacy.publicAtFirst")}</p>
          <p>{t("privacy.links")}</p>
          {!site.public_lobby && <p>{t("community.closedText")}</p>}
        </section>
        <section class="card stack" aria-labelledby="your-say">
          <h2 id="your-say">{t("privacy.yourSay")}</h2>
          <p>{t("privacy.yourSayText")}</p>
          <LinkButton tone="primary" href="/account">
            {t("profile.settings")}
          </LinkButton>
        </section>
        <section class="card stack" aria-labelledby="host">
          <h2 id="host">{t("privacy.host")}</h2>
          <Contact text={site.contact} />
          <small>{t("privacy.hostCopies")}</small>
        </section>
      </div>
    </div>
  );
}
