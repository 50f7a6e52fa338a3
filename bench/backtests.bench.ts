import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openCurves } from "~/domain/backtests/curves";
import { type Metrics, measure } from "~/domain/backtests/metrics";
import { playMarket } from "~/domain/backtests/play-market";
import { type MarketStudy, studyMarket, writeReport } from "~/domain/backtests/report";
import type { BacktestSpec } from "~/domain/backtests/spec";
import { lastCloseTimeMs, type Series } from "~/domain/candles/series";
import { sliceByTime } from "~/domain/candles/slice";
import { presetRecipe } from "~/domain/strategies/recipe";
import { lifelikeHours, sharedSeries } from "../tests/domain/sample-series";
import { hasSharedData } from "../tests/support/shared-data";
import { median, report } from "./report";

const CANDLES = 43_803;
const PYTHON = process.env.BENCH_PYTHON ?? "python3";

type PeerRun = { tradingMs: number; totalMs: number; finalEquity: number; closedTrades: number };

function specOf(series: Series): BacktestSpec {
  const period = { fromMs: series.openTimeMs[0] ?? 0, toMs: lastCloseTimeMs(series) ?? 0 };
  const account = { symbols: ["BTC-USDT"], capital: 10_000, quote: "USDT" };
  return { recipe: presetRecipe("sma-cross"), timeframe: "1h", ...account, ...period };
}

/** From candles to metrics. Nothing is kept from one run to the next. */
function backtest(series: Series): Metrics {
  const spec = specOf(series);
  const curves = openCurves(spec);
  const run = playMarket(spec, { symbol: "BTC-USDT", series }, curves);
  if (typeof run === "string") throw new Error(run);
  return measure(spec, curves, [run]);
}

function backtestWithChecks(series: Series): void {
  const spec = specOf(series);
  const curves = openCurves(spec);
  writeReport(spec, curves, [
    studyMarket(spec, { symbol: "BTC-USDT", series }, curves) as MarketStudy,
  ]);
}

/** The mean CPU time of a run, in ms. It counts garbage collection, and not a busy neighbour. */
function time(runs: number, work: () => unknown): number {
  const start = process.cpuUsage();
  for (let run = 0; run < runs; run++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / runs;
}

function runPeer({ openTimeMs, open, close }: Series, runs: number): PeerRun[] {
  const input = new Uint8Array(new Float64Array([...openTimeMs, ...open, ...close]).buffer);
  const script = join(import.meta.dirname, "vectorbt_peer.py");
  return JSON.parse(execFileSync(PYTHON, [script, String(runs)], { input, encoding: "utf8" }));
}

it("crosses averages on five years of hours", ({ skip }) => {
  const hasPeer = spawnSync(PYTHON, ["-c", "import vectorbt"]).status === 0;
  skip(!hasPeer, "Set BENCH_PYTHON to a Python that has vectorbt.");
  const series = hasSharedData
    ? sliceByTime(sharedSeries("BTC-USDT_1h.csv"), { toMs: Date.parse("2025-09-01") })
    : lifelikeHours(CANDLES);

  const timeOurs = (): number[] =>
    Array.from({ length: 10 }, () => time(30, () => backtest(series)));
  const before = timeOurs();
  const theirs = runPeer(series, 30);
  const oursMs = median([...before, ...timeOurs()]);
  const { finalEquity, closedTrades } = backtest(series);
  expect(theirs[0]).toMatchObject({ finalEquity: expect.closeTo(finalEquity, 2), closedTrades });

  const theirsMs = median(theirs.map(({ totalMs }) => totalMs));
  report(`Vigie on ${hasSharedData ? "real" : "simulated"} candles, ms`, oursMs);
  report(
    "Vigie with every check of trust, ms",
    time(10, () => backtestWithChecks(series)),
  );
  report("vectorbt, ms", theirsMs);
  report("vectorbt without its metrics, ms", median(theirs.map(({ tradingMs }) => tradingMs)));
  report("vectorbt / Vigie", theirsMs / oursMs, { atLeast: 25 });
});

it("takes time in proportion to the candles", () => {
  const [short, long] = [lifelikeHours(CANDLES), lifelikeHours(10 * CANDLES)];
  const ratios = Array.from({ length: 15 }, () => {
    const shortMs = time(30, () => backtest(short));
    return time(3, () => backtest(long)) / shortMs;
  });
  report("Ten times the candles, times as long", median(ratios), { atMost: 12 });
});
