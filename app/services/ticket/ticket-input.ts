import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { TICKET } from "~/copy/ticket/messages";
import { TRADE_SIDES } from "~/domain/ticket/size";
import { currencyField, numberField } from "../fields";
import { assetField } from "../ledger/fields";

const LARGEST = 1e15;

export const positiveField = z
  .number(FIELDS.notANumber)
  .positive(TICKET.notPositive)
  .min(1e-12, TICKET.outOfRange)
  .max(LARGEST, TICKET.outOfRange);

export const tickerField = z.string(TICKET.chooseAsset).pipe(assetField).describe("Such as BTC.");

export const sideField = z.enum(TRADE_SIDES, FIELDS.unknownChoice);

export const feeField = numberField(0, 10).describe(
  "The fee of one order, in percent. By default, the last one that the member gave.",
);

export const ticketInput = z.object({
  asset: tickerField,
  side: sideField.default("buy"),
  currency: currencyField.optional().describe("Of every figure. By default, the member's."),
  portfolio: z.string().optional().describe("The id of a portfolio. By default, the main one."),
  entry: positiveField.optional().describe("By default, the market's last price."),
  stop: positiveField.optional(),
  target: positiveField.optional(),
  risk: positiveField.optional().describe("The loss accepted. By default, the member's share."),
  quantity: positiveField.optional().describe("For a sale, in place of a size by risk."),
  feePercent: feeField.optional(),
  cash: numberField(0, LARGEST).optional().describe("By default, the portfolio's."),
  capital: positiveField.optional().describe("By default, the portfolio's value."),
});

export type TicketInput = z.output<typeof ticketInput>;
