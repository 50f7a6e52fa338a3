import { OBV_CHANGE_CANDLES } from "~/domain/indicators/latest";
import { INDICATORS, type IndicatorName } from "~/domain/indicators/registry";
import { formatCompact, formatNumber, formatPrice } from "./format";

export const INDICATOR_NAMES: Readonly<Record<IndicatorName, { label: string; meaning: string }>> =
  {
    sma: { label: "MM", meaning: "Moyenne mobile simple" },
    ema: { label: "MME", meaning: "Moyenne mobile exponentielle" },
    rsi: { label: "RSI", meaning: "Force relative, de 0 à 100" },
    macd: { label: "MACD", meaning: "Écart entre deux moyennes" },
    bollinger: { label: "Bollinger", meaning: "Bandes de volatilité" },
    atr: { label: "ATR", meaning: "Amplitude moyenne d'une bougie" },
    adx: { label: "ADX", meaning: "Force de la tendance, de 0 à 100" },
    stochastic: { label: "Stochastique", meaning: "Place du cours dans sa plage récente" },
    obv: { label: "OBV", meaning: `Volume net des ${OBV_CHANGE_CANDLES} dernières bougies` },
    mfi: { label: "MFI", meaning: "Flux monétaire, de 0 à 100" },
  };

/** An indicator's only output, `value`, needs no name. */
export const OUTPUT_NAMES: Readonly<Record<string, string>> = {
  macd: "MACD",
  signal: "Signal",
  histogram: "Écart",
  upper: "Haute",
  middle: "Milieu",
  lower: "Basse",
  k: "%K",
  d: "%D",
};

export function formatIndicator(name: IndicatorName, value: number | null): string {
  const { unit } = INDICATORS[name];
  if (unit === "percent") return formatNumber(value, { decimals: 1 });
  return unit === "volume" ? formatCompact(value) : formatPrice(value);
}
