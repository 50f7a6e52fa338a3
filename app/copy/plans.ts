import { type Entitlement, PLANS } from "~/domain/plans";
import { formatCount, formatDate } from "./format";

/** « Essai Pro jusqu'au 8 janv. 2027 ». */
export function describeEntitlement(entitlement: Entitlement | null, timeZone: string): string {
  if (!entitlement) return "Aucune offre en cours";
  const { name } = PLANS[entitlement.plan];
  if (entitlement.source === "subscription") return `Abonnement ${name}`;
  const label = entitlement.source === "trial" ? `Essai ${name}` : `${name} offert`;
  return `${label} jusqu'au ${formatDate(entitlement.endsAtMs, timeZone)}`;
}

export function describeLimit(allowed: number | null): string {
  return allowed === null ? "Sans limite" : formatCount(allowed);
}
