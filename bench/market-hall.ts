import { readFileSync, writeFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { type Series, toCandles } from "~/domain/candles/series";
import { sliceByTime } from "~/domain/candles/slice";
import { HOUR_MS } from "~/domain/durations";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { DEFAULT_SEED, simulateHours } from "~/domain/simulation/simulate";
import { storeCandles } from "~/services/markets/store-candles.server";
import { scanDueSeries } from "~/services/signals/scan-due.server";
import { fromRoot } from "../cli/launch/paths.js";
import { FakeEcb } from "../tests/support/fakes/ecb";
import { FakeKrakenMarkets } from "../tests/support/fakes/kraken-markets";
import { Tape } from "../tests/support/fakes/tape";
import { unreachableSources } from "../tests/support/live";
import { type Site, startSite } from "../tests/support/site";

export const SYMBOLS = Array.from({ length: 247 }, (_, index) => `M${index}-USD`);
const SCRIPT_PATH = fromRoot(".cache/shifted-worker.js");

/** History is stored from `fromMs` to `storedUntilMs`. Kraken has the rest, up to `toMs`. */
type Period = { fromMs: number; storedUntilMs: number; toMs: number };
export type Hall = { site: Site; restartAt(timeMs: number): Promise<void> };

/** A live site with 247 simulated markets behind a fake Kraken, and no limit on its calls. */
export async function openHall(period: Period): Promise<Hall> {
  const tape = new Tape(period.storedUntilMs);
  const ecb = new FakeEcb({ [new Date(period.fromMs).toISOString().slice(0, 10)]: 1.1 });
  shiftClocks(tape, period.storedUntilMs);
  const site = await startSite({
    isLive: true,
    scriptPath: SCRIPT_PATH,
    env: { KRAKEN_CALLS_PER_MINUTE: "60000" },
    fakes: [new FakeKrakenMarkets(tape, SYMBOLS), ecb, unreachableSources],
  });
  onTestFinished(site.stop);

  const coming = await storeHistory(site, period);
  tape.candles = (symbol, _stepMs, fromMs) =>
    toCandles(sliceByTime(coming.get(symbol) as Series, { fromMs, toMs: tape.now() }));
  return {
    site,
    restartAt(timeMs) {
      shiftClocks(tape, timeMs);
      return site.restart();
    },
  };
}

/** One line before the built worker lets an hour close without waiting for it. */
function shiftClocks(tape: Tape, timeMs: number): void {
  const shiftMs = timeMs - Date.now();
  tape.now = () => Date.now() + shiftMs;
  const shift = `{ const { now } = Date; Date.now = () => now() + ${shiftMs}; }\n`;
  writeFileSync(SCRIPT_PATH, shift + readFileSync(fromRoot("build/worker/index.js"), "utf8"));
}

/** Returns each market's hours from the last stored one on. */
async function storeHistory(site: Site, period: Period): Promise<Map<string, Series>> {
  const { storedUntilMs } = period;
  const ctx = { ...(await site.system()), nowMs: storedUntilMs };
  const simulate = simulateHours(DEFAULT_SEED, period);
  const coming = new Map<string, Series>();
  for (const [index, symbol] of SYMBOLS.entries()) {
    const hours = simulate({ ...SIMULATED_MARKETS[index % SIMULATED_MARKETS.length], symbol });
    await storeCandles(ctx, { symbol, source: "kraken", series: [hours] });
    coming.set(symbol, sliceByTime(hours, { fromMs: storedUntilMs - HOUR_MS }));
  }
  for (let isDone = false; !isDone; ) ({ isDone } = await scanDueSeries(ctx, {}));
  // The patterns' evidence is measured once a day, and not when a candle closes.
  await site.db.execute("update pattern_summaries set due_at_ms = null");
  return coming;
}
