import { expect } from "@playwright/test";
import type { Contest, ContestRequest, Room, RoomRequest } from "../../src/protocol.gen";
import type { Visitor } from "./visitor";

async function post<Reply>({ page }: Visitor, path: string, data: object): Promise<Reply> {
  const response = await page.request.post(`/api/v1/${path}`, { data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

/** Opens a room over the API, and resolves to its code once the leader's page shows it. */
export async function openRoom(leader: Visitor, request: RoomRequest = {}): Promise<string> {
  await post(leader, "guests", {});
  const { code } = await post<Room>(leader, "rooms", request);
  await leader.page.goto(`/r/${code}`);
  await expect(leader.page.locator(".room-code")).toHaveText(code);
  return code;
}

export async function startContest(leader: Visitor, code: string, request: ContestRequest): Promise<Contest> {
  const { id }: Room = await (await leader.page.request.get(`/api/v1/rooms/${code}`)).json();
  return post(leader, `rooms/${id}/contests`, request);
}

export async function enterRoom(pupil: Visitor, code: string, name: string): Promise<void> {
  await pupil.page.goto(`/r/${code}`);
  await pupil.page.getByLabel("Your name").fill(name);
  await pupil.press("Enter the room");
  await pupil.expectText(`You are ${name}`);
}

/** Takes the whole of heap a on each turn, in whatever matches come, until the page says how the contest ended. */
export async function playOn(pupil: Visitor): Promise<void> {
  const placed = pupil.page.getByText(/^You came/);
  const turn = pupil.page.locator(".board .advice");
  for (;;) {
    await expect(placed.or(turn)).toBeAttached({ timeout: 60_000 });
    if (await placed.count()) return;
    const here = pupil.page.url();
    await pupil.take("a", 0);
    await expect.poll(async () => pupil.page.url() !== here || (await pupil.result.count()) > 0).toBe(true);
  }
}
