import * as z from "zod";
import { PARAMETERS } from "~/copy/api";
import { BACKTESTS } from "~/copy/backtests/messages";
import { BACKTEST_LIMITS } from "~/domain/backtests/spec";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { parseIsoTime } from "~/domain/iso-time";
import { lineField, numberField } from "../fields";
import { checkRecipe, decimalField, recipeShape } from "../strategies/recipe-schema";

export const MAX_NAME_LENGTH = 80;

const symbol = z.string(BACKTESTS.chooseMarket).max(40, BACKTESTS.chooseMarket).toUpperCase();
const time = z
  .string(BACKTESTS.badDate)
  .transform(parseIsoTime)
  .pipe(z.number(BACKTESTS.badDate))
  .optional();

export const backtestInput = z
  .strictObject({
    name: lineField(MAX_NAME_LENGTH).optional(),
    market: symbol.optional().describe("Such as BTC-USDT."),
    markets: z
      .array(symbol, BACKTESTS.chooseMarket)
      .max(BACKTEST_LIMITS.markets, BACKTESTS.tooManyMarkets)
      .optional()
      .describe("In place of `market`. They share the capital equally."),
    timeframe: z.enum(TIMEFRAMES, PARAMETERS.oneOf("timeframe", TIMEFRAMES)).default("1d"),
    from: time.describe("Inclusive; by default the first candle. Earlier ones warm indicators up."),
    to: time.describe("Exclusive; by default after the last candle."),
    capital: decimalField(numberField(1, 1e9)).default(10_000).describe("In the quote currency."),
    ...recipeShape,
  })
  .superRefine(checkRecipe);

export type BacktestInput = z.output<typeof backtestInput>;
