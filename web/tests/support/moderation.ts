import type { Daemon } from "./server";
import type { Visitor } from "./visitor";

/** Gives a visitor the account Mona, and promotes it as a host does. The server must be the test's own. */
export async function promote(visitor: Visitor, server: Daemon): Promise<void> {
  await visitor.page.request.post("/api/v1/guests");
  await visitor.page.request.post("/api/v1/accounts", { data: { name: "Mona", password: "a long one" } });
  await server.runBeside("player", "promote", "Mona");
}
