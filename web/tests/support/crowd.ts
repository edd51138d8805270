import type { Page } from "@playwright/test";
import type { Playable, ServerEvent } from "../../src/protocol.gen";

/** Runs in the page. Each socket presents the cookie of the guest who was created just before it. */
async function gather({ code, names }: { code: string; names: readonly string[] }) {
  const crowd = { held: false, due: [] as (() => void)[] };

  async function post(path: string, body: object) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`/api/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  function anyMove({ max, amounts }: Playable): string {
    const heap = max.indexOf(Math.max(...max));
    const most = max[heap] ?? 1;
    const choices = amounts?.filter((amount) => amount <= most) ?? [most, Math.ceil(most / 2)];
    return `${String.fromCharCode(97 + heap)}-${choices[Math.floor(Math.random() * choices.length)]}`;
  }

  for (const name of names) {
    const { player } = await post(`guests?room=${code}`, {});
    const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
    const seats = new Map<string, number>();

    function answer(match_id: string, ply: number, playable: Playable | null) {
      if (!playable || seats.get(match_id) !== ply % 2) return;
      const send = () => socket.send(JSON.stringify({ type: "move", match_id, ply, move: anyMove(playable) }));
      if (crowd.held) crowd.due.push(send);
      else send();
    }

    socket.onmessage = ({ data }) => {
      const event: ServerEvent = JSON.parse(data);
      if (event.type === "moved") answer(event.match_id, event.ply + 1, event.playable);
      if (event.type !== "match") return;
      const { id, players, moves, playable } = event.match;
      seats.set(id, players[0].id === player.id ? 0 : 1);
      answer(id, moves.length, playable);
    };
    await new Promise((resolve) => socket.addEventListener("message", resolve, { once: true }));
    await post(`rooms/${code}/entrants`, { name });
  }
  return crowd;
}

export interface Crowd {
  /** Keeps them from moving, so that their matches stay in view. */
  hold(): Promise<void>;
  release(): Promise<void>;
}

/** Enters pupils who use only the API, and answer every move at once. The page just lends them its sockets. */
export async function scriptCrowd(page: Page, code: string, names: readonly string[]): Promise<Crowd> {
  await page.goto("/api/v1/site");
  const crowd = await page.evaluateHandle(gather, { code, names });
  return {
    hold: () =>
      crowd.evaluate((state) => {
        state.held = true;
      }),
    release: () =>
      crowd.evaluate((state) => {
        state.held = false;
        for (const send of state.due.splice(0)) send();
      }),
  };
}
