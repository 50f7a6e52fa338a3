import { MINUTE_MS, SECOND_MS } from "~/domain/durations";
import { formatAge } from "./format";

export const TICKS = {
  needsWebSocket: "Cette adresse attend une connexion WebSocket.",
  tooManyTabs: "Trop d'onglets suivent les prix en direct. Fermez-en quelques-uns.",
};

/** As `formatAge`, with seconds once a price is no longer brand new. */
export function formatTradeAge(ageMs: number): string {
  const hasSeconds = ageMs >= 5 * SECOND_MS && ageMs < MINUTE_MS;
  return hasSeconds ? `il y a ${Math.floor(ageMs / SECOND_MS)}\u00a0s` : formatAge(ageMs);
}
