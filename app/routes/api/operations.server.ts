import { ACCOUNT_OPERATIONS } from "./account/operations.server";
import { AGENT_OPERATIONS } from "./agent/operations.server";
import { ALERT_OPERATIONS } from "./alerts/operations.server";
import { BACKTEST_OPERATIONS } from "./backtests/operations.server";
import { BOT_OPERATIONS } from "./bots/operations.server";
import { importOperation } from "./imports/operation.server";
import {
  candlesOperation,
  indicatorOperation,
  marketsOperation,
} from "./markets/operations.server";
import { newsOperation } from "./news/operation.server";
import type { Operation } from "./operation.server";
import { patternsOperation } from "./patterns/operation.server";
import {
  createEntryOperation,
  deleteEntryOperation,
  entriesOperation,
} from "./portfolios/entry-operations.server";
import { holdingsOperation, portfoliosOperation } from "./portfolios/operations.server";
import { riskOperation } from "./risk/operation.server";
import { signalsOperation } from "./signals/operation.server";
import { frenchTaxOperation } from "./tax/operation.server";

/** What `openapi.json` describes. A test fails on a route of the API that is missing here. */
export const OPERATIONS: readonly Operation[] = [
  ...Object.values(ACCOUNT_OPERATIONS),
  marketsOperation,
  candlesOperation,
  indicatorOperation,
  patternsOperation,
  signalsOperation,
  newsOperation,
  ...Object.values(ALERT_OPERATIONS),
  portfoliosOperation,
  holdingsOperation,
  entriesOperation,
  createEntryOperation,
  deleteEntryOperation,
  importOperation,
  ...Object.values(BACKTEST_OPERATIONS),
  riskOperation,
  frenchTaxOperation,
  ...Object.values(BOT_OPERATIONS),
  ...Object.values(AGENT_OPERATIONS),
];
