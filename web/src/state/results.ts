import { computed, effect, signal } from "@preact/signals";
import { agenda, dismiss } from "./agenda";
import { liveMatches } from "./matches";
import { address, matchPath } from "./router";
import { visible } from "./visibility";

/** The matches whose result this tab has shown. The server may list one as missed only after its page has been left. */
const seen = signal<string[]>([]);

/** How the matches ended that the player was not looking at. */
export const missedResults = computed(() => agenda.value.results.filter(({ id }) => !seen.value.includes(id)));

/** Takes each result off the agenda once it has been on the screen. */
export function startNotingResults(): void {
  effect(() => {
    const id = address.value.pathname.slice(matchPath("").length);
    if (visible.value && liveMatches.value[id]?.match.result && !seen.peek().includes(id))
      seen.value = [...seen.peek(), id];
  });
  effect(() => {
    for (const { id } of agenda.value.results) if (seen.value.includes(id)) dismiss({ match_id: id });
  });
}
