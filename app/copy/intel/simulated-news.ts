import type { Story } from "~/domain/intel/simulate";
import { assetName } from "~/domain/markets/assets";
import { formatNumber, formatPercent, formatPrice, formatShare } from "../format";

export const SIMULATED_OUTLET = "Simulation";

export function tellStory(story: Story): { title: string; summary: string } {
  const day = formatPercent(story.dayChange, { signed: true, decimals: 1 });
  const volume = formatNumber(story.volumeRatio, { decimals: 1 });
  return {
    title: `${assetName(story.asset)} ${headline(story)}`,
    summary: `${day} sur 24 heures. Volume horaire : ${volume} fois sa moyenne.`,
  };
}

function headline({ kind, price, hourChange, dayChange }: Story): string {
  const level = formatPrice(price, "USDT");
  const size = (change: number): string => formatShare(Math.abs(change));
  switch (kind) {
    case "move":
      return `${hourChange > 0 ? "bondit" : "chute"} de ${size(hourChange)} en une heure, à ${level}`;
    case "high":
      return `clôture au plus haut depuis sept jours, à ${level}`;
    case "low":
      return `clôture au plus bas depuis sept jours, à ${level}`;
    case "volume":
      return `: les échanges s'intensifient autour de ${level}`;
    case "recap":
      if (Math.abs(dayChange) < 0.01) return `reste stable autour de ${level}`;
      return `${dayChange > 0 ? "gagne" : "perd"} ${size(dayChange)} en 24 heures, à ${level}`;
  }
}
