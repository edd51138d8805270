import { connection } from "../net/connection";
import { asRefusal } from "../net/refusal";
import { pairings } from "./matches";

/** A match may be announced after the offers that it withdraws: 2 s later, if another node has to start it. */
const MATCH_NEWS_MS = 3_000;

/** Resolves to whether a match against a person accounts for a seek or a place that has just been lost. */
export async function lostToMatch(): Promise<boolean> {
  const before = pairings.peek();
  await new Promise((resolve) => setTimeout(resolve, MATCH_NEWS_MS));
  // Silence counts only on a socket that works.
  await connection.insist({ type: "ping" }).catch(asRefusal);
  return pairings.peek() !== before;
}
