import * as z from "zod";
import { describeDoubts, describeMissing } from "~/copy/tax/doubts";
import { toIsoTime } from "~/domain/iso-time";
import { isCurrency } from "~/domain/ledger/currencies";
import { isProvisional, type TaxLine } from "~/domain/tax/report";
import type { MissingPrice } from "~/domain/tax/valuer";
import { readTaxReport } from "~/services/tax/read-report.server";
import { defineOperation } from "../operation.server";
import { time } from "../time-field";

const euros = z.string().nullable();

const disposal = z.object({
  time,
  asset: z.string(),
  quantity: z.string(),
  portfolioValue: euros.describe("Line 212."),
  proceeds: euros.describe("Line 217: with any soulte, before fees."),
  fees: euros.describe("Line 214."),
  gain: euros,
  lines: z.record(z.string(), euros).describe("Form 2086, by line number."),
});

const missing = z.object({
  reason: z.enum(["price", "rate"]),
  asset: z.string(),
  time,
  message: z.string().describe("In French."),
});

const report = z.object({
  disposals: z.array(disposal),
  netGain: euros,
  exempt: z.boolean().nullable().describe("Whether the sales total 305 € or less."),
  tax: euros,
  missing: z.array(missing).describe("Why a figure is null."),
  rate: z.string(),
  box3AN: euros,
  box3BN: euros,
  provisional: z.boolean(),
  warnings: z.array(z.string()).describe("Why it is provisional, in French."),
  accounts: z
    .array(z.object({ name: z.string(), custody: z.string() }))
    .describe("Form 3916-bis takes the `foreign` ones. Also `french`, `wallet` and `unsure`."),
});

export const frenchTaxOperation = defineOperation({
  id: "readFrenchTax",
  path: "/tax/fr/{year}",
  summary: "A year's capital gains in France, across all portfolios, in euros to the cent",
  service: readTaxReport,
  reply: z.object({ data: report }),
  present: ({ summary, lines, missing: unpriced, accounts }) => ({
    data: {
      disposals: lines.map(toDisposal),
      netGain: summary.netGain,
      exempt: summary.exempt,
      tax: summary.tax,
      missing: unpriced.map(toMissing),
      rate: summary.rate.total,
      box3AN: summary.box3AN,
      box3BN: summary.box3BN,
      provisional: isProvisional(summary.doubts),
      warnings: describeDoubts(summary.doubts),
      accounts: accounts.map(({ name, custody }) => ({ name, custody })),
    },
  }),
});

function toDisposal({ timeMs, sold, column }: TaxLine): z.output<typeof disposal> {
  return {
    time: toIsoTime(timeMs),
    ...sold,
    portfolioValue: column[212],
    proceeds: column[217],
    fees: column[214],
    gain: column[224],
    lines: column,
  };
}

function toMissing(price: MissingPrice): z.output<typeof missing> {
  const { asset, atMs } = price;
  const reason = isCurrency(asset) ? "rate" : "price";
  return { reason, asset, time: toIsoTime(atMs), message: describeMissing(price) };
}
