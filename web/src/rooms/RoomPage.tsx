import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/messages";
import { LeaderView } from "../leader/LeaderView";
import { nameOfRoom, sitIn } from "../state/rooms";
import { address } from "../state/router";
import { useTitle } from "../ui/useTitle";
import { EntrantView } from "./EntrantView";
import { EntryForm } from "./EntryForm";
import { Handover } from "./Handover";
import { NoRoom, OutOfRoom } from "./NoRoom";
import { isMember, useRoom } from "./useRoom";

export function RoomPage({ id: code }: { id: string }) {
  const { remote, live } = useRoom(code);
  const room = live?.room ?? remote.value;
  const token = new URLSearchParams(address.value.hash.slice(1)).get("link");
  useTitle(room ? nameOfRoom(room) : t("room.title"));
  useLayoutEffect(() => {
    if (live?.room.entrant_id) sitIn(live.room.id);
  }, [live?.room.entrant_id, live?.contest?.id, live?.room.discovery]);

  if (!room) return <NoRoom remote={remote} />;
  if (token) return <Handover room={room} token={token} onUsed={remote.retry} />;
  if (!isMember(room)) return <EntryForm room={room} onChange={remote.retry} />;
  if (live === null) return <OutOfRoom onRetry={remote.retry} />;
  if (!live) return <NoRoom remote={remote} />;
  return room.leading ? <LeaderView live={live} /> : <EntrantView live={live} />;
}
