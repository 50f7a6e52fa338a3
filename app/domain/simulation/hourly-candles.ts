import { allocateSeries, type Series } from "../candles/series";
import { DAY_MS, HOUR_MS } from "../durations";
import type { HourlyWalk } from "./hourly-walk";
import type { MarketProfile } from "./profiles";
import { Draws } from "./random";

/** The typical daily move of the market as a whole. */
const MARKET_VOLATILITY = 0.026;
/** Now and then a wick runs much further, as when positions are liquidated. */
const SPIKE_CHANCE = 0.004;
const SPIKE_SIZE = 2.5;
/** The expected range of a Brownian motion, in standard deviations. */
const MEAN_RANGE = Math.sqrt(8 / Math.PI);
/** Volume grows faster than volatility. */
const VOLUME_ELASTICITY = 1.25;

export type CandleSources = { market: HourlyWalk; own: HourlyWalk; key: number; fromDay: number };

/** Turns the whole market's walk and a market's own into its candles. */
export function hourlyCandles(profile: MarketProfile, sources: CandleSources): Series {
  const { market, own, key, fromDay } = sources;
  const series = allocateSeries("1h", own.variances.length);
  const marketWeight = profile.beta * MARKET_VOLATILITY;
  const ownWeight = profile.ownVolatility;
  const typicalDeviation = Math.hypot(marketWeight, ownWeight) / Math.sqrt(24);
  const ticksPerUnit = 10 ** profile.priceDecimals;
  const lotsPerUnit = 10 ** profile.volumeDecimals;
  const toTick = (price: number): number => Math.round(price * ticksPerUnit) / ticksPerUnit;
  const levelAt = (i: number): number =>
    marketWeight * (market.levels[i] as number) + ownWeight * (own.levels[i] as number);

  for (let day = 0; day * 24 < own.variances.length; day++) {
    const draws = new Draws(key, fromDay + day);
    const dayInterest = 0.15 * draws.normal();
    let open = profile.anchorPrice * Math.exp(levelAt(day * 24));
    for (let i = day * 24; i < day * 24 + 24; i++) {
      const close = profile.anchorPrice * Math.exp(levelAt(i + 1));
      const move = Math.abs(levelAt(i + 1) - levelAt(i));
      const variance =
        marketWeight * marketWeight * (market.variances[i] as number) +
        ownWeight * ownWeight * (own.variances[i] as number);
      const upperWick = drawWick(draws, move, variance);
      const lowerWick = drawWick(draws, move, variance);
      const range = move + upperWick + lowerWick;
      const agitation = (Math.sqrt(variance) + range / MEAN_RANGE) / 2 / typicalDeviation;
      const interest = Math.exp(
        dayInterest + VOLUME_ELASTICITY * Math.log(agitation) + 0.2 * draws.normal(),
      );
      const turnover = (profile.dailyTurnoverUsd / 24) * interest;
      // Between constant turnover and constant quantity: a dearer coin draws more money.
      const quantity = turnover / Math.sqrt(close * profile.anchorPrice);

      series.openTimeMs[i] = fromDay * DAY_MS + i * HOUR_MS;
      series.open[i] = toTick(open);
      series.high[i] = toTick(Math.max(open, close) * (1 + upperWick));
      series.low[i] = toTick(Math.min(open, close) / (1 + lowerWick));
      series.close[i] = toTick(close);
      series.volume[i] = Math.round(quantity * lotsPerUnit) / lotsPerUnit;
      open = close;
    }
  }
  return series;
}

/** How far past its ends a Brownian bridge of this move and variance goes. */
function drawWick(draws: Draws, move: number, variance: number): number {
  const wick = (Math.sqrt(move * move - 2 * variance * Math.log(draws.uniform())) - move) / 2;
  return draws.uniform() < SPIKE_CHANCE ? wick * SPIKE_SIZE : wick;
}
