import { DAY_MS, MINUTE_MS, SECOND_MS } from "../durations";

export const WEBHOOK_STATUSES = ["pending", "sent", "failed", "expired", "cancelled"] as const;
export type WebhookStatus = (typeof WEBHOOK_STATUSES)[number];

export const WEBHOOK_CAUSES = [
  "private-address",
  "unknown-host",
  "lookup-failed",
  "unreachable",
  "unavailable",
  "redirected",
  "refused",
  "unreadable-secret",
  "switched-off",
] as const;
export type WebhookCause = (typeof WEBHOOK_CAUSES)[number];

/** What came of one try. No cause means that the receiver took the message. */
export type Attempt = { cause: WebhookCause | null; httpStatus?: number; retryAfterMs?: number };

export type Progress = { status: WebhookStatus; dueAtMs: number | null };

/** After a rotation, the previous secret signs too for this long. */
export const SECRET_OVERLAP_MS = DAY_MS;

const PASSING: readonly WebhookCause[] = ["lookup-failed", "unreachable", "unavailable"];

export function causeOfStatus(httpStatus: number): WebhookCause | null {
  if (httpStatus < 300) return null;
  if (httpStatus < 400) return "redirected";
  return httpStatus >= 500 || httpStatus === 408 || httpStatus === 429 ? "unavailable" : "refused";
}

/** `attempts` counts the one just made. */
export function progressAfter(
  { cause, retryAfterMs = 0 }: Attempt,
  { attempts, expiresAtMs }: { attempts: number; expiresAtMs: number },
  nowMs: number,
): Progress {
  if (cause === null) return { status: "sent", dueAtMs: null };
  if (cause === "switched-off") return { status: "cancelled", dueAtMs: null };
  if (!PASSING.includes(cause)) return { status: "failed", dueAtMs: null };
  const pauseMs = Math.min(2 ** attempts * SECOND_MS, 5 * MINUTE_MS);
  const dueAtMs = nowMs + Math.max(pauseMs, retryAfterMs);
  return dueAtMs > expiresAtMs
    ? { status: "expired", dueAtMs: null }
    : { status: "pending", dueAtMs };
}
