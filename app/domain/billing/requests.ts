import { DAY_MS } from "../durations";
import { newestFirst, type Subscription } from "./records";

/** The two that a consumer can notify (Code de la consommation, L215-1-1 and L221-21). */
export const NOTICE_KINDS = ["cancellation", "withdrawal"] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

export const REQUEST_KINDS = [...NOTICE_KINDS, "erasure"] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];

export const REQUEST_OUTCOMES = ["scheduled", "ended", "no-contract"] as const;
export type RequestOutcome = (typeof REQUEST_OUTCOMES)[number];

export const WITHDRAWAL_DAYS = 14;
/** How long the link mailed to someone who was not signed in can be used. */
export const CONFIRMATION_DAYS = 7;

const DAYS_TO_MONDAY: Record<number, number> = { 6: 2, 0: 1 };

/** The day of the order does not count, and a last day on a weekend moves to Monday (L221-19). */
export function withdrawalDeadlineMs(startedAtMs: number): number {
  const lastDayMs = startedAtMs + WITHDRAWAL_DAYS * DAY_MS;
  const extraDays = DAYS_TO_MONDAY[new Date(lastDayMs).getUTCDay()] ?? 0;
  // A whole day more reaches midnight in every time zone.
  return lastDayMs + (extraDays + 1) * DAY_MS;
}

export interface Termination {
  subscription: Subscription;
  when: "now" | "period-end";
  /** Its invoices issued since then are refunded. */
  refundFromMs: number | null;
  /** The whole days served before then stay due. Null when everything is given back. */
  chargedUntilMs: number | null;
}

/**
 * What a request does to those of a member's contracts that ran when it was made. It is judged as
 * of that moment: carrying it out late, or twice, costs the member nothing.
 */
export function terminations(
  kind: RequestKind,
  requestedAtMs: number,
  subscriptions: readonly Subscription[],
): Termination[] {
  // Stripe's times are whole seconds.
  const secondMs = requestedAtMs - (requestedAtMs % 1000);
  // A Checkout left open can be paid just after an erasure, and nobody would be left to cancel it.
  const isCovered = ({ state, startedAtMs, endsAtMs }: Subscription): boolean =>
    (startedAtMs <= requestedAtMs || kind === "erasure") &&
    (state !== "ended" || (endsAtMs ?? 0) >= secondMs);

  function terminate(subscription: Subscription): Termination {
    const { state, startedAtMs, periodStartMs } = subscription;
    const plain = { subscription, when: "now", refundFromMs: null, chargedUntilMs: null } as const;
    if (kind === "withdrawal" && requestedAtMs <= withdrawalDeadlineMs(startedAtMs)) {
      // Or ordering and withdrawing in turn would make the service free for ever (L221-25).
      const isFirst = !subscriptions.some((other) => other.startedAtMs < startedAtMs);
      return { ...plain, refundFromMs: 0, chargedUntilMs: isFirst ? null : requestedAtMs };
    }
    if (periodStartMs > requestedAtMs) return { ...plain, refundFromMs: periodStartMs };
    const hasTimeLeft = kind !== "erasure" && (state === "active" || state === "trialing");
    return hasTimeLeft ? { ...plain, when: "period-end" } : plain;
  }
  return subscriptions.filter(isCovered).sort(newestFirst).map(terminate);
}

export type RequestStatus = RequestOutcome | "unconfirmed" | "expired" | "pending";

export interface Receipt {
  reference: string;
  kind: RequestKind;
  name: string | null;
  email: string | null;
  requestedAtMs: number;
  status: RequestStatus;
  endsAtMs: number | null;
  refundedCents: number;
}
