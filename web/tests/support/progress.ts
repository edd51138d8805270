import { expect } from "@playwright/test";
import type { Visitor } from "./visitor";

/** Passes the first steps of a lesson over the API. */
export async function passSteps({ page }: Visitor, lessonId: string, count: number): Promise<void> {
  for (let step = 1; step <= count; step++) {
    await expect(await page.request.put(`/api/v1/progress/lessons/${lessonId}`, { data: { step } })).toBeOK();
  }
}

/** Has a player take one counter from a single heap against the perfect bot, and waits for the loss to be counted. */
export async function blunder({ page }: Visitor, heap: number): Promise<void> {
  const count = async () => (await (await page.request.get("/api/v1/progress/blunders")).json()).count;
  const before = await count();
  await page.evaluate(async (size) => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
    const send = (request: object) => socket.send(JSON.stringify(request));
    socket.onopen = () => send({ type: "play_bot", id: 1, game: { heaps: [size] }, first: "me", level: "perfect" });
    await new Promise((moved) => {
      socket.onmessage = ({ data }) => {
        const { id, match_id } = JSON.parse(data);
        if (id === 1) send({ type: "move", id: 2, match_id, ply: 0, move: "a-1" });
        if (id === 2) moved(socket.close());
      };
    });
  }, heap);
  await expect.poll(count).toBe(before + 1);
}
