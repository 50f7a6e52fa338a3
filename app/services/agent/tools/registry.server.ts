import type { Tool } from "../tool";
import { backtestsTool } from "./backtests.server";
import { compareTool } from "./compare.server";
import { glossaryTool } from "./glossary.server";
import { holdingsTool } from "./holdings.server";
import { indicatorTool } from "./indicator.server";
import { levelsTool } from "./levels.server";
import { newsTool, sentimentTool } from "./news.server";
import { patternsTool } from "./patterns.server";
import { positionSizeTool } from "./position-size.server";
import { proposeAlertTool } from "./propose-alert.server";
import { proposeWatchTool } from "./propose-watch.server";
import { quoteTool } from "./quote.server";
import { readingTool } from "./reading.server";
import { recordTool } from "./record.server";
import { riskTool } from "./risk.server";
import { saleTaxTool } from "./sale-tax.server";
import { scannerTool } from "./scanner.server";
import { scenarioTool } from "./scenario.server";
import { signalsTool } from "./signals.server";
import { taxTool } from "./tax.server";

export const TOOLS: readonly Tool[] = [
  quoteTool,
  compareTool,
  readingTool,
  indicatorTool,
  levelsTool,
  patternsTool,
  signalsTool,
  recordTool,
  newsTool,
  sentimentTool,
  scannerTool,
  holdingsTool,
  riskTool,
  scenarioTool,
  positionSizeTool,
  taxTool,
  saleTaxTool,
  backtestsTool,
  glossaryTool,
  proposeAlertTool,
  proposeWatchTool,
];
