import { RATE_LIFE_MS } from "../markets/conversion";
import { indexAtOrBefore, type Points } from "./points";
import { CLOSE_REACH_MS } from "./price-book";
import type { PriceData } from "./price-data";

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * A digest of every price that can value something between the two times. A candle that closes
 * long afterwards leaves it as it is; one that fills a gap or corrects the past changes it.
 */
export function stampPrices(data: PriceData, fromMs: number, toMs: number): string {
  let hash = FNV_OFFSET;

  function mix(bytes: Uint8Array): void {
    for (const byte of bytes) hash = Math.imul(hash ^ byte, FNV_PRIME);
  }

  function mixPoints(name: string, { timesMs, prices }: Points, reachMs: number): void {
    const start = indexAtOrBefore(timesMs, fromMs - reachMs - 1) + 1;
    const end = indexAtOrBefore(timesMs, toMs + CLOSE_REACH_MS) + 1;
    if (start >= end) return;
    mix(new TextEncoder().encode(name));
    for (const column of [timesMs, prices]) {
      mix(new Uint8Array(Float64Array.from(column).slice(start, end).buffer));
    }
  }

  for (const { base, quote, closes } of data.markets) {
    mixPoints(`${base}-${quote}`, closes, CLOSE_REACH_MS);
  }
  mixPoints("rates", data.rates, RATE_LIFE_MS);
  mix(new TextEncoder().encode(JSON.stringify(data.typed)));
  return (hash >>> 0).toString(16);
}
