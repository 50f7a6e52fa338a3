import { describe, expect, it } from "vitest";
import { sliceByTime } from "~/domain/candles/slice";
import { maxDrawdown } from "~/domain/engine/drawdown";
import { advance } from "~/domain/strategies/advance";
import { presetRecipe } from "~/domain/strategies/recipe";
import { startTrader } from "~/domain/strategies/trader";
import { hasSharedData, readSharedData } from "../../support/shared-data";
import { sharedSeries } from "../sample-series";

describe.skipIf(!hasSharedData)("vectorbt's results", () => {
  it.each([0, 1, 2])("are matched to the cent in run %i", (position) => {
    const run = JSON.parse(readSharedData("reference", "backtests.json").toString())[position];
    const history = sharedSeries(`${run.market}_${run.timeframe}.csv`);
    const series = sliceByTime(history, { toMs: Date.parse(run.to) });
    const { id, ...periods } = run.strategy;
    const costs = { feeRate: Number(run.feeRate), slippageRate: Number(run.slippageRate) };
    const recipe = { ...presetRecipe(id, periods), ...costs };
    const { journal, equity } = advance(recipe, series, startTrader(Number(run.capital), 0));
    const trades = journal.flatMap(({ event }) => event.trade ?? []);

    expect(equity.at(-1)).toBeCloseTo(run.expected.finalEquity, 3);
    expect(maxDrawdown(equity)).toBeCloseTo(run.expected.maxDrawdown, 5);
    expect(trades).toHaveLength(run.expected.closedTrades);
    for (const [i, expected] of run.expected.firstTrades.entries()) {
      expect(trades[i]).toMatchObject({
        entryTimeMs: Date.parse(expected.entryTime),
        entryPrice: expect.closeTo(expected.entryPrice, 5),
        exitTimeMs: Date.parse(expected.exitTime),
        exitPrice: expect.closeTo(expected.exitPrice, 5),
      });
    }
  });
});
