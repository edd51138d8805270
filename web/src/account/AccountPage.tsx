import { t } from "../i18n/messages";
import { historyAddress } from "../net/api";
import type { Player } from "../protocol.gen";
import { NotifySwitch } from "../shell/NotifySwitch";
import { canNotify } from "../shell/notifications";
import { moderating } from "../state/moderation";
import { profilePath } from "../state/router";
import { me } from "../state/session";
import { Avatar } from "../ui/Avatar";
import { LinkButton } from "../ui/Button";
import { Download } from "../ui/Download";
import { PlayerName } from "../ui/PlayerName";
import { PrivacyLink } from "../ui/PrivacyLink";
import { AwaitingPage } from "../ui/states";
import { useFocusOnChange } from "../ui/useFocusOnChange";
import { useTitle } from "../ui/useTitle";
import { Blocks } from "./Blocks";
import { RegisterForm, SignInForm } from "./EntryForms";
import { DeleteAccount, SignOut } from "./Leaving";
import { NameForm, PasswordForm } from "./SettingForms";
import { Visibility } from "./Visibility";

export function AccountPage() {
  useTitle(t("account.title"));
  const player = me.value;
  const heading = useFocusOnChange(player === null ? false : player?.account);
  if (player === undefined) return <AwaitingPage title={t("account.title")} />;
  return (
    <div class="medium stack">
      <h1 ref={heading} tabIndex={-1}>
        {t("account.title")}
      </h1>
      {player ? <Identity player={player} /> : <p class="muted">{t("account.pitch")}</p>}
      <div class="panels">
        {!player?.account && <SignInForm />}
        {!player?.account && <RegisterForm />}
        <NameForm key={player?.account ? player.id : "guest"} />
        {player?.account && <PasswordForm name={player.name} />}
        {player && <Visibility player={player} />}
        {player && canNotify && (
          <section class="card stack" aria-labelledby="notifications">
            <h2 id="notifications">{t("notify.title")}</h2>
            <p class="muted">{t("notify.help")}</p>
            <NotifySwitch />
          </section>
        )}
        {player && <Blocks />}
        {player && (
          <section class="card stack" aria-labelledby="your-data">
            <h2 id="your-data">{t("account.data")}</h2>
            <p class="muted">{t("account.dataText")}</p>
            <div class="actions">
              <Download address={historyAddress(player.id)}>{t("account.download")}</Download>
              <DeleteAccount player={player} />
            </div>
          </section>
        )}
      </div>
      <PrivacyLink />
    </div>
  );
}

function Identity({ player }: { player: Player }) {
  return (
    <div class="card identity">
      <Avatar player={player} />
      <div class="entry-words" role="status">
        <strong>
          <PlayerName player={player} />
        </strong>
        <small>{player.account ? t("account.signedIn") : t("account.guest")}</small>
      </div>
      <div class="actions">
        <LinkButton tone="primary" href={profilePath(player.id)}>
          {t("account.profile")}
        </LinkButton>
        {moderating.value && (
          <LinkButton icon="shield" href="/moderation">
            {t("moderation.title")}
          </LinkButton>
        )}
        <SignOut player={player} />
      </div>
    </div>
  );
}
