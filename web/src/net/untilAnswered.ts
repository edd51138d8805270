import { connection } from "./connection";
import { asRefusal, type Refusal } from "./refusal";

const ATTEMPTS = 5;
const PAUSE_MS = 1_000;

/**
 * Makes a change that is safe to repeat, and repeats it while it is not known whether it took effect. It gives up with that
 * doubt, since a later attempt that could not be sent says nothing about the first.
 */
export async function untilAnswered<Reply>(send: () => Promise<Reply>): Promise<Reply> {
  let doubt: Refusal | undefined;
  for (let attempt = 1; ; attempt++) {
    try {
      return await send();
    } catch (caught) {
      const refusal = asRefusal(caught);
      if (refusal.inDoubt) doubt = refusal;
      if (!doubt || !refusal.transient) throw refusal;
      if (attempt === ATTEMPTS) throw doubt;
      await connection.pause(refusal.retryAfterMs ?? PAUSE_MS);
    }
  }
}
