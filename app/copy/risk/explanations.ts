import type { Concentration } from "~/domain/risk/concentration";
import type { CrashId, Replay } from "~/domain/risk/crashes";
import type { Drawdown } from "~/domain/risk/drawdown";
import type { Basis } from "~/domain/risk/measure";
import type { TailRisk } from "~/domain/risk/tail";
import { formatDate, formatNumber, formatPercent, formatShare } from "../format";

function day(timeMs: number): string {
  return formatDate(timeMs, "UTC");
}

function odds({ confidence }: TailRisk): number {
  return Math.round(1 / (1 - confidence));
}

function leftOutOf(assets: string[]): string {
  return assets.length > 0 ? ` Sans historique suffisant : ${assets.join(", ")}.` : "";
}

export function explainBasis({
  firstDayMs,
  lastDayMs,
  returnCount,
  measuredShare,
  leftOut,
}: Basis): string {
  return `Calculé sur ${returnCount} variations quotidiennes, du ${day(firstDayMs)} au ${day(lastDayMs)}, pour ${formatShare(measuredShare)} de la valeur.${leftOutOf(leftOut)} Le passé ne borne pas les pertes à venir.`;
}

export function explainVolatility({ daily }: { daily: number }): string {
  return `L'ampleur habituelle des variations, ramenée à un an. D'un jour à l'autre, vos avoirs actuels ont varié d'environ ${formatShare(daily)}, à la hausse ou à la baisse.`;
}

function fallOf({ deepest, peakMs, troughMs }: Drawdown): string {
  return deepest > 0 ? `du ${day(peakMs)} au ${day(troughMs)}` : "aucune à ce jour";
}

export function explainDrawdown(drawdown: Drawdown): string {
  return `La plus forte baisse depuis un sommet si vous aviez détenu vos avoirs actuels sur toute la période : ${fallOf(drawdown)}.`;
}

export function explainLivedDrawdown(drawdown: Drawdown): string {
  return `La plus forte baisse que ce portefeuille a réellement subie, dépôts et retraits mis à part : ${fallOf(drawdown)}. Il est à ${formatShare(drawdown.current)} sous son plus haut.`;
}

export function explainValueAtRisk(tail: TailRisk): string {
  return `Un jour sur ${odds(tail)}, vos avoirs actuels auraient perdu plus que cela en une journée. Ce n'est pas une perte maximale.`;
}

export function explainShortfall(tail: TailRisk): string {
  return `La perte moyenne de ces mauvais jours, un sur ${odds(tail)}.`;
}

export function explainConcentration(
  { effectiveCount }: Concentration,
  of: "asset" | "account",
): string {
  const count = formatNumber(effectiveCount, { decimals: 1 });
  const s = effectiveCount >= 1.95 ? "s" : "";
  return of === "asset"
    ? `Votre portefeuille est aussi concentré que s'il comptait ${count} actif${s} à parts égales.`
    : `Ce qu'une faillite ou un piratage bloquerait. Cela équivaut à ${count} compte${s} à parts égales.`;
}

export const CORRELATIONS_EXPLAINED =
  "Près de 1, deux actifs montent et baissent ensemble, et les détenir tous deux protège peu. Près de 0, ils varient indépendamment.";

export const CRASH_NAMES: Record<CrashId, string> = {
  "2020-03": "Mars 2020 : le Covid",
  "2021-05": "Mai 2021 : les restrictions chinoises",
  "2022-11": "Novembre 2022 : la faillite de FTX",
};

export function explainReplay({ outcome, coveredShare, leftOut }: Replay): string {
  if (!outcome) return "Aucun de vos crypto-actifs n'a d'historique ici pour ce mois.";
  const end = formatPercent(outcome.finalChange, { decimals: 1, signed: true });
  return `À la plus basse clôture, le ${day(outcome.worstDayMs)} ; ${end} à la fin du mois. L'historique couvre ${formatShare(coveredShare)} de la valeur.${leftOutOf(leftOut)}`;
}
