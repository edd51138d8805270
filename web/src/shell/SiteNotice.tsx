import { t } from "../i18n/messages";
import { siteNotice } from "../state/moderation";
import { stored } from "../state/stored";
import { Button } from "../ui/Button";

const dismissedId = stored("dismissedNotice", "");

/** The moderators' message, above every page until the reader puts it away. */
export function SiteNotice() {
  const notice = siteNotice.value;
  return (
    <aside aria-label={t("siteNotice.label")} aria-live="polite">
      {notice && notice.notice_id !== dismissedId.value && (
        <div key={notice.notice_id} class="queue-bar site-notice">
          <p dir="auto">{notice.text}</p>
          <Button
            icon="close"
            label={t("notice.dismiss")}
            tone="quiet"
            onClick={() => {
              dismissedId.value = notice.notice_id;
            }}
          />
        </div>
      )}
    </aside>
  );
}
