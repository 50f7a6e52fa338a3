import type { Mode, ModeLimits } from "~/domain/bots/modes";
import { formatRate, plural } from "../format";

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  prudent: "Prudent",
  balanced: "Équilibré",
  dynamic: "Dynamique",
};

export function describeLimits(limits: ModeLimits): [label: string, value: string][] {
  const stops = plural(limits.stopsBeforeCooldown, "stop");
  return [
    ["Exposition maximale", formatRate(limits.maxExposure)],
    ["Perte maximale par jour", formatRate(limits.maxDailyLoss)],
    ["Drawdown maximal", formatRate(limits.maxDrawdown)],
    [`Repos après ${stops} de suite`, plural(limits.cooldownHours, "heure")],
    ["Vente à découvert", limits.allowsShorts ? "Permise" : "Interdite"],
  ];
}
