import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { type Series, seriesLength } from "~/domain/candles/series";
import { HOUR_MS } from "~/domain/durations";
import { INDICATORS } from "~/domain/indicators/registry";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { DEFAULT_SEED, simulateHours } from "~/domain/simulation/simulate";
import { median, report } from "./report";

const CANDLES = 43_803;
const NAMES = ["sma", "ema", "rsi", "macd", "bollinger", "atr", "adx", "obv"] as const;
const ROUNDS = 5;
const RUNS = 200;
const PYTHON = process.env.BENCH_PYTHON ?? "python3";

function timeOurs(series: Series): number {
  const startMs = performance.now();
  for (const name of NAMES) {
    const { compute, parameters } = INDICATORS[name];
    const defaults = Object.entries(parameters).map(([key, rule]) => [key, rule.default]);
    compute(series, Object.fromEntries(defaults));
  }
  return performance.now() - startMs;
}

function timePeer({ high, low, close, volume }: Series): number[] {
  const input = new Uint8Array(new Float64Array([...high, ...low, ...close, ...volume]).buffer);
  const script = join(import.meta.dirname, "talib_peer.py");
  return JSON.parse(execFileSync(PYTHON, [script, String(RUNS)], { input, encoding: "utf8" }));
}

it("computes eight indicators on 43,803 candles", ({ skip }) => {
  const hasPeer = spawnSync(PYTHON, ["-c", "import talib"]).status === 0;
  skip(!hasPeer, "Set BENCH_PYTHON to a Python that has TA-Lib.");
  const fromMs = Date.UTC(2020, 8, 20);
  const simulate = simulateHours(DEFAULT_SEED, { fromMs, toMs: fromMs + CANDLES * HOUR_MS });
  const [series] = SIMULATED_MARKETS.slice(0, 1).map(simulate) as [Series];
  expect(seriesLength(series)).toBe(CANDLES);

  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(...Array.from({ length: RUNS }, () => timeOurs(series)));
    theirs.push(...timePeer(series));
  }
  report("Vigie, ms", median(ours));
  report("TA-Lib, ms", median(theirs));
  report("Vigie / TA-Lib", median(ours) / median(theirs), { atMost: 1.5 });
});
