import { fromCandles, type Series } from "~/domain/candles/series";
import { DAY_MS } from "~/domain/durations";
import { Draws, deriveKey } from "~/domain/simulation/random";
import { START_MS } from "../sample-series";

const STEPS = 4;

/**
 * Daily candles of markets that share most of every move, in calm and wild spells. Nothing in
 * their past tells their future, unless `pull` adds a return given the candles so far.
 */
export function randomWalks({ seed, markets = 1, days, drift = 0, pull = () => 0 }): Series[] {
  const common = new Draws(deriveKey(seed, "common"), 0);
  let spell = 0;
  const shared = Array.from({ length: days * STEPS }, () => {
    spell = 0.99 * spell + 0.06 * common.normal();
    return { size: 0.015 * Math.exp(spell), shock: common.normal() };
  });
  return Array.from({ length: markets }, (_, market) => {
    const own = new Draws(deriveKey(seed, "own"), market);
    const candles = [];
    let price = 100;
    for (let day = 0; day < days; day++) {
      const path = [price];
      const push = (drift + pull(candles)) / STEPS;
      for (const { size, shock } of shared.slice(day * STEPS, (day + 1) * STEPS)) {
        price *= 1 + push + size * (0.8 * shock + 0.6 * own.normal());
        path.push(price);
      }
      const [low, high] = [Math.min(...path), Math.max(...path)];
      const openTimeMs = START_MS + day * DAY_MS;
      candles.push({ openTimeMs, open: path[0], high, low, close: price, volume: 1 });
    }
    return fromCandles("1d", candles);
  });
}
