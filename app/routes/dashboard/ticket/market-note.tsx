import { formatDateTime } from "~/copy/format";
import { SOURCE_NAMES } from "~/copy/markets";
import type { TicketMarket } from "~/services/ticket/market.server";
import { useTimeZone } from "../../root-data";

/** Where a price comes from, and when. */
export function MarketNote({ source, atMs }: TicketMarket): string {
  return `le ${formatDateTime(atMs, useTimeZone())} (${SOURCE_NAMES[source]})`;
}
