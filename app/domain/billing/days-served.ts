import { DAY_MS } from "../durations";
import { shareOf, sumOf } from "./amounts";
import { addMonths } from "./months";
import type { Invoice } from "./records";
import type { Termination } from "./requests";

/**
 * What a withdrawal leaves due. Each invoice pays for the time from its date to the period's end.
 * That of a downgrade is negative, and lowers the price of the days that follow it.
 */
export function servedCents(
  invoices: readonly Pick<Invoice, "createdAtMs" | "totalCents">[],
  { subscription, chargedUntilMs }: Termination,
): number {
  if (chargedUntilMs === null) return 0;
  const due = sumOf(invoices, ({ createdAtMs, totalCents }) => {
    const endMs = Math.min(addMonths(createdAtMs, 1), subscription.periodEndMs);
    const days = Math.max(0, Math.floor((chargedUntilMs - createdAtMs) / DAY_MS));
    return shareOf(totalCents, days * DAY_MS, endMs - createdAtMs);
  });
  return Math.max(0, due);
}
