import { AGENT } from "./agent";
import { BOOKS } from "./books";
import type { Chapter } from "./chapter";
import { ACCOUNT, ALERTS, MARKETS } from "./markets";
import { BACKTESTS, BOTS } from "./strategies";

/** A test fails on a call that is in none of them. */
export const CHAPTERS: readonly Chapter[] = [
  ACCOUNT,
  MARKETS,
  AGENT,
  ALERTS,
  BOOKS,
  BACKTESTS,
  BOTS,
];

/** What the examples put in a path. */
export const PATH_VALUES: Readonly<Record<string, string>> = {
  symbol: "BTC-USDT",
  indicator: "rsi",
  asset: "DOGE",
  year: "2025",
  portfolio: "$PORTFOLIO",
  entry: "$ENTRY",
  alertId: "$ALERT",
  conversation: "$CONVERSATION",
  id: "$BACKTEST",
  botId: "$BOT",
};
