import { t } from "../i18n/messages";
import type { Code, Error as WireError } from "../protocol.gen";

/**
 * The server's codes, and the page's own: "offline" for a request that got no answer and has changed nothing,
 * "unanswered" for one that may have, "outdated" for a file that a new release has removed, and "damaged" for a script
 * that would not run.
 */
export type RefusalCode = Code | "offline" | "unanswered" | "outdated" | "damaged";

/** A failure whose message may be shown to the user as it is. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  /** The match that an invite has become. */
  readonly matchId?: string;
  readonly retryAfterMs?: number;

  constructor(cause: Omit<WireError, "code"> & { code: RefusalCode }) {
    super(cause.message);
    this.code = cause.code;
    this.matchId = cause.match_id;
    this.retryAfterMs = cause.retry_after_ms;
  }

  /** Whether the same request may succeed later. */
  get transient(): boolean {
    return this.code === "offline" || this.code === "rate_limited" || this.inDoubt;
  }

  /** Whether the request may have taken effect all the same. */
  get inDoubt(): boolean {
    return this.code === "unanswered" || this.code === "unavailable";
  }
}

export const offline = () => new Refusal({ code: "offline", message: t("refusal.offline") });

export const unanswered = () => new Refusal({ code: "unanswered", message: t("refusal.unanswered") });

export const badInput = (message: string) => new Refusal({ code: "bad_request", message });

/** Narrows a caught value. Anything but a refusal is a bug, and is thrown on. */
export function asRefusal(caught: unknown): Refusal {
  if (caught instanceof Refusal) return caught;
  throw caught;
}
