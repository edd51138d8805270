import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { enterRoom, openRoom, startContest } from "./support/rooms";

test("a program is marked in a room and at the board", { tag: "@phone" }, async ({ ada, bob, newVisitor }) => {
  const teacher = await newVisitor();
  const code = await openRoom(teacher);
  await bob.page.request.post("/api/v1/guests", { data: { program: true } });
  await enterRoom(bob, code, "Deep Heap of the Second Period");
  await enterRoom(ada, `${code}/?from=chat`, "Ada");
  const marked = { has: teacher.page.getByRole("img", { name: "program" }) };
  await expect(teacher.page.locator(".roster li").filter(marked)).toContainText(["Deep Heap"]);

  await startContest(teacher, code, { format: "round_robin", break_ms: 0 });
  await expect(teacher.page.locator(".standings tbody tr").filter(marked)).toContainText(["Deep Heap"]);
  await expect(ada.page.locator(".player-name", { hasText: "Deep Heap" }).locator(".kind")).toHaveText("program");
  await expectAccessible(teacher);
});
