import { useLayoutEffect } from "preact/hooks";
import { showWantedLanguage } from "../i18n/languages";
import { keepLanguage, keptLanguage } from "../i18n/preference";
import type { Room } from "../protocol.gen";
import { atProjector } from "../state/router";

/**
 * Puts this tab into the room's language, unless it is the leader's own or its player has chosen one. It happens on the
 * room's page alone, so a change never reloads a match.
 */
export function useRoomLanguage(room?: Room): void {
  useLayoutEffect(() => {
    if (!room) return;
    const applies = atProjector() || !(room.leading || keptLanguage("localStorage"));
    keepLanguage("sessionStorage", applies ? room.language : "");
    showWantedLanguage();
  }, [room?.id, room?.language, room?.leading]);
}
