import type { Changes } from "../analysis/changes";
import type { Momentum } from "../analysis/momentum";
import type { Volume } from "../analysis/volume";

export type Remark = "macd-up" | "macd-down" | "overbought" | "oversold" | "high-volume";

/** Of a market's last daily candle. */
export type DailyReading = { symbol: string; momentum: Momentum | null; volume: Volume | null };

export type Mover = { symbol: string; change: number | null; remarks: Remark[] };

type Listed = { symbol: string; base: string; changes: Changes; turnover24h: number };

/** An asset is followed once, on its busiest market. */
export function busiestByAsset<M extends Listed>(markets: readonly M[]): M[] {
  const quietFirst = markets.toSorted((a, b) => a.turnover24h - b.turnover24h);
  return [...new Map(quietFirst.map((market) => [market.base, market])).values()];
}

/** The largest move over 24 hours first, up or down. An unknown one comes last. */
export function rankMovers(markets: readonly Listed[], readings: readonly DailyReading[]): Mover[] {
  const bySymbol = new Map(readings.map((reading) => [reading.symbol, reading]));
  const size = ({ change }: Mover): number => (change === null ? -1 : Math.abs(change));
  return markets
    .map(({ symbol, changes }) => {
      const reading = bySymbol.get(symbol);
      return { symbol, change: changes["24h"], remarks: reading ? remarksOn(reading) : [] };
    })
    .sort((a, b) => size(b) - size(a));
}

function remarksOn({ momentum, volume }: DailyReading): Remark[] {
  const remarks: Remark[] = [];
  const { macd, zone } = momentum ?? {};
  if (macd?.crossed && macd.candlesOnSide === 1) {
    remarks.push(macd.histogram > 0 ? "macd-up" : "macd-down");
  }
  if (zone === "overbought" || zone === "oversold") remarks.push(zone);
  if (volume?.level === "high") remarks.push("high-volume");
  return remarks;
}
