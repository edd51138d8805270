import { useRef, useState } from "preact/hooks";
import { titleOf } from "../game/words";
import { t } from "../i18n/messages";
import { api, qrAddress } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Seek } from "../protocol.gen";
import { invitePath } from "../state/router";
import { Button } from "../ui/Button";
import { copy } from "../ui/copy";
import { Awaiting } from "../ui/states";

export function ShareLink({ seek }: { seek: Seek }) {
  const site = useRemote(api.site);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  if (!site.value) return <Awaiting remote={site} />;
  const url = (site.value.origin || location.origin) + invitePath(seek.id);

  function share() {
    navigator.share({ title: t("share.title", { game: titleOf(seek.rules) }), url }).catch(() => {
      // Closing the sheet rejects too, and the link is still there to copy.
    });
  }

  return (
    <div class="share">
      <input ref={field} aria-label={t("share.link")} readOnly value={url} onFocus={() => field.current?.select()} />
      <div class="actions">
        <Button
          icon={copied ? "check" : "copy"}
          tone="primary"
          onClick={async () => field.current && setCopied(await copy(field.current))}
        >
          {t("share.copy")}
        </Button>
        {"share" in navigator && (
          <Button icon="share" onClick={share}>
            {t("share.share")}
          </Button>
        )}
      </div>
      <small role="status">
        {copied === undefined && t("share.scan")}
        {copied === true && t("share.copied")}
        {copied === false && t("share.selected")}
      </small>
      <img class="qr" src={qrAddress(seek.id)} alt={t("share.qr")} width="168" height="168" />
    </div>
  );
}
