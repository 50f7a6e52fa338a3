import * as z from "zod";
import { CURRENCIES } from "~/domain/accounts/preferences";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { assetField } from "../../ledger/fields";
import { positiveField } from "../../ticket/ticket-input";

export const asset = assetField.describe("A ticker, such as BTC.");
export const timeframe = z.enum(TIMEFRAMES).describe("The length of a candle.");
export const currency = z.enum(CURRENCIES);
export const days = z.number().int().min(1).describe("How far to look back.");

export function positive(meaning: string): z.ZodOptional<z.ZodNumber> {
  return positiveField.optional().describe(meaning);
}
