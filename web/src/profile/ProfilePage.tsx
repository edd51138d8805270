import { Listing } from "../community/Listing";
import { describeRating } from "../game/rating";
import { sideBySide } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import { ChallengesFrom } from "../invite/ChallengesFrom";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Profile } from "../protocol.gen";
import { ReportButton } from "../report/ReportButton";
import { me } from "../state/session";
import { hasPublicLobby } from "../state/site";
import { Avatar } from "../ui/Avatar";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { PlayerName } from "../ui/PlayerName";
import { AwaitingPage, DeadEnd } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Approach } from "./Approach";
import { History } from "./History";
import { RatingGraph } from "./RatingGraph";
import { Results } from "./Results";

export function ProfilePage({ id }: { id: string }) {
  const remote = useRemote(() => api.profile(id));
  if (remote.refusal?.code === "not_found") {
    return <DeadEnd title={t("profile.missing")}>{t("profile.missingAdvice")}</DeadEnd>;
  }
  return remote.value ? (
    <Overview profile={remote.value} />
  ) : (
    <AwaitingPage title={t("profile.title")} remote={remote} />
  );
}

function Overview({ profile }: { profile: Profile }) {
  useTitle(profile.name);
  const own = profile.id === me.value?.id;
  const online = own || profile.online;
  // The server leaves the rating out of a profile that it withholds.
  const withheld = !profile.rating;
  const played = profile.variants.reduce((sum, { wins, losses }) => sum + wins + losses, 0);
  return (
    <div class="medium stack">
      <div class="identity felt rimmed">
        <Avatar player={profile} />
        <div class="entry-words">
          <h1>
            <PlayerName player={profile} />
          </h1>
          <p class="muted">
            {online && <span class="presence" />}
            {withheld
              ? t("player.private")
              : sideBySide(t(online ? "player.online" : "player.offline"), t("profile.matches", { count: played }))}
          </p>
        </div>
        <div class="actions">
          {own ? (
            <LinkButton href="/account">{profile.account ? t("profile.settings") : t("profile.keep")}</LinkButton>
          ) : (
            <>
              <Approach player={profile} />
              <ReportButton player={profile} />
            </>
          )}
        </div>
      </div>
      <ChallengesFrom player={profile} />
      {withheld ? <PrivateNote /> : <Career profile={profile} own={own} />}
    </div>
  );
}

function PrivateNote() {
  return (
    <section class="card centered vacant" aria-labelledby="private">
      <span class="badge large">
        <Icon name="lock" />
      </span>
      <h2 id="private">{t("profile.privateTitle")}</h2>
      <p class="muted">{t("profile.privateText")}</p>
    </section>
  );
}

function Career({ profile, own }: { profile: Profile; own: boolean }) {
  return (
    <>
      {profile.private && <p class="callout">{t("profile.onlyYou")}</p>}
      <div class="panels">
        {/* Rated sets begin in the public lobby. */}
        {(hasPublicLobby() || Boolean(profile.rating?.sets)) && <RatingCard profile={profile} />}
        <Results profile={profile} />
      </div>
      <History playerId={profile.id} own={own} />
    </>
  );
}

function RatingCard({ profile }: { profile: Profile }) {
  const { rating, graph } = profile;
  return (
    <section class="card stack" aria-labelledby="rating">
      <h2 id="rating">{t("profile.rating")}</h2>
      {rating?.sets ? (
        <>
          <p class="rating-line">
            {rich(rating.provisional ? "profile.provisionalRating" : "profile.settledRating", {
              rating: <span class="display">{describeRating(rating)}</span>,
              sets: rating.sets,
            })}
          </p>
          <RatingGraph points={graph} sets={rating.sets} />
          <small>{t("rating.caveat")}</small>
        </>
      ) : (
        <p class="muted">{t("profile.noRating")}</p>
      )}
      {hasPublicLobby() && (
        <>
          <h3 class="eyebrow">{t("listing.title")}</h3>
          <Listing profile={profile} />
        </>
      )}
    </section>
  );
}
