import { t } from "../i18n/messages";
import { LinkButton } from "./Button";

export function PrivacyLink() {
  return (
    <footer class="centered compact">
      <LinkButton icon="lock" tone="quiet" href="/privacy">
        {t("privacy.link")}
      </LinkButton>
    </footer>
  );
}
