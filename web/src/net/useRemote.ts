import { useEffect, useState } from "preact/hooks";
import { connection } from "./connection";
import { asRefusal, type Refusal } from "./refusal";

export interface Remote<Value> {
  /** The answer for the current key. */
  value?: Value;
  /** The latest answer for any key, to show while the next one loads. */
  latest?: Value;
  refusal?: Refusal;
  retry(): void;
}

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 15_000;

/** Loads a value whenever `key` changes as JSON. A transient failure is shown, and tried again for as long as it lasts. */
export function useRemote<Value>(load: () => Promise<Value>, key: unknown = null): Remote<Value> {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ question?: string; value?: Value; refusal?: Refusal }>({});
  const question = JSON.stringify([key, attempt]);

  useEffect(() => {
    let wanted = true;
    async function ask(failures: number): Promise<void> {
      try {
        const value = await load();
        if (wanted) setAnswer({ question, value });
      } catch (caught) {
        const refusal = asRefusal(caught);
        if (wanted) setAnswer(({ value }) => ({ question, value, refusal }));
        if (!refusal.transient) return;
        await connection.pause(refusal.retryAfterMs ?? Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures));
        if (wanted) await ask(failures + 1);
      }
    }
    void ask(0);
    return () => {
      wanted = false;
    };
  }, [question]);

  const current = answer.question === question;
  const refusal = current ? answer.refusal : undefined;
  const retry = () => setAttempt((count) => count + 1);
  return { value: current && !refusal ? answer.value : undefined, latest: answer.value, refusal, retry };
}
