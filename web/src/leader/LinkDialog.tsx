import { useRef, useState } from "preact/hooks";
import { rich, t } from "../i18n/messages";
import { useRemote } from "../net/useRemote";
import type { Entrant, Room } from "../protocol.gen";
import { roomApi } from "../rooms/roomApi";
import { Button } from "../ui/Button";
import { copy } from "../ui/copy";
import { Dialog } from "../ui/Dialog";
import { Awaiting } from "../ui/states";

/** Makes a one-time link that moves an entrant, or with none shares the leader's rights. */
export function LinkDialog({ room, entrant, onClose }: { room: Room; entrant?: Entrant; onClose(): void }) {
  const remote = useRemote(() => roomApi.link(room.id, entrant?.id));
  const link = remote.value;
  return (
    <Dialog title={t(entrant ? "link.move" : "link.share")} onClose={onClose}>
      <div class="stack">
        <p>
          {entrant ? rich("link.moveText", { name: <bdi>{entrant.name}</bdi> }) : t("link.shareText")} {t("link.lasts")}
        </p>
        {link ? (
          <Scannable url={link.url} qr={`data:image/svg+xml,${encodeURIComponent(link.qr)}`} />
        ) : (
          <Awaiting remote={remote} />
        )}
      </div>
    </Dialog>
  );
}

/** A link to scan or to copy. `qr` is the address of its picture. */
export function Scannable({ url, qr }: { url: string; qr: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <div class="share dialog-end">
      <img class="qr" src={qr} alt={t("link.qr")} width="240" height="240" />
      <input ref={field} aria-label={t("link.label")} readOnly value={url} onFocus={() => field.current?.select()} />
      <Button
        icon={copied ? "check" : "copy"}
        tone="primary"
        onClick={async () => field.current && setCopied(await copy(field.current))}
      >
        {t("share.copy")}
      </Button>
      <small class="live-region" role="status">
        {copied !== undefined && t(copied ? "link.copied" : "share.selected")}
      </small>
    </div>
  );
}
