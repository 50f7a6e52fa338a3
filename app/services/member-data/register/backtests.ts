import { backtestCurves, backtestMarkets, backtests } from "~db/schema/backtests";
import { byId, type Holding, holding, through } from "../holding";

const ownRuns = byId(backtests.userId);

export const BACKTEST_DATA: Holding[] = [
  holding(
    backtests,
    ownRuns,
    ["name", "isSimulated", "status", "createdAtMs", "spec", "summary", "report"],
    { pageRows: 20 },
  ),
  // Computed from the run's `spec` and public candles.
  holding(backtestMarkets, through(backtestMarkets.backtestId, backtests.id, ownRuns), []),
  holding(backtestCurves, through(backtestCurves.backtestId, backtests.id, ownRuns), []),
];
