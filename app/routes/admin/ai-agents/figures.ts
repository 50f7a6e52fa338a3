import { formatNumber, formatShare, withCurrency } from "~/copy/format";
import type { readAgentOverview } from "~/services/specialists/overview.server";

export type Overview = Awaited<ReturnType<typeof readAgentOverview>>;

export function formatCost(micros: number): string {
  const euros = micros / 1e6;
  return withCurrency(formatNumber(euros, { decimals: euros > 0 && euros < 0.1 ? 4 : 2 }), "EUR");
}

/** Of all the figures that the model tried to show. */
export function formatWithheld(usage: Overview["usage"]): string {
  const tried = usage ? usage.citedFigures + usage.withheldFigures : 0;
  return formatShare(usage && tried > 0 ? usage.withheldFigures / tried : null);
}
