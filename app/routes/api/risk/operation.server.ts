import * as z from "zod";
import { accountName } from "~/copy/ledger/entries";
import { DAY_MS } from "~/domain/durations";
import { toIsoTime } from "~/domain/iso-time";
import { CRASH_IDS, type Replay } from "~/domain/risk/crashes";
import type { Drawdown } from "~/domain/risk/drawdown";
import { LIMIT_KINDS } from "~/domain/risk/limits";
import { type RiskView, readRisk } from "~/services/risk/read.server";
import { defineOperation } from "../operation.server";
import { time } from "../time-field";

const names = z.array(z.string());
const drawdown = z
  .object({ deepest: z.number(), current: z.number(), peak: time, trough: time })
  .nullable();
const concentration = z.object({
  shares: z.array(z.object({ name: z.string(), value: z.number(), share: z.number() })),
  effectiveCount: z.number().describe("How many equal parts would be as concentrated."),
});
const crash = z.object({
  month: z.enum(CRASH_IDS),
  coveredShare: z.number(),
  leftOut: names,
  worstChange: z.number().nullable().describe("Of the covered value, at the lowest close."),
  finalChange: z.number().nullable(),
});

const risk = z.object({
  currency: z.string(),
  simulated: z.boolean(),
  value: z.string().describe("Of the holdings that have a price."),
  unpriced: names,
  byAsset: concentration,
  byAccount: concentration,
  basis: z
    .object({
      from: time,
      to: time,
      returnCount: z.number(),
      measuredShare: z.number(),
      leftOut: names,
    })
    .nullable(),
  volatility: z.object({ daily: z.number(), yearly: z.number() }).nullable(),
  drawdown: drawdown.describe("Of today's holdings over the basis, as positive fractions."),
  livedDrawdown: drawdown.describe("Of the portfolio's own time-weighted return."),
  advanced: z
    .object({
      tails: z
        .array(
          z.object({
            confidence: z.number(),
            valueAtRisk: z.number(),
            expectedShortfall: z.number(),
          }),
        )
        .describe("One-day losses, as fractions of the measured value."),
      correlations: z
        .object({ assets: names, matrix: z.array(z.array(z.number().nullable())) })
        .nullable(),
      crashes: z.array(crash).describe("Empty on simulated prices."),
    })
    .nullable()
    .describe("Null for a plan without advanced risk."),
  limits: z.array(
    z.object({ kind: z.enum(LIMIT_KINDS), ceiling: z.number(), reading: z.number().nullable() }),
  ),
});

export const riskOperation = defineOperation({
  id: "readRisk",
  path: "/portfolios/{portfolio}/risk",
  summary:
    "Volatility, drawdown, concentration and limits; by plan, tails, correlations and crashes",
  service: readRisk,
  reply: z.object({ data: risk }),
  present: (view) => ({ data: presentRisk(view) }),
});

function presentRisk(view: RiskView): z.output<typeof risk> {
  const { currency, isSimulated, unpriced, byAsset, byAccount, market, advanced, limits } = view;
  const shares = byAccount.shares.map((part) => ({ ...part, name: accountName(part.name) }));
  return {
    currency,
    simulated: isSimulated,
    value: view.value.known,
    unpriced,
    byAsset,
    byAccount: { ...byAccount, shares },
    basis: market && {
      from: toIsoTime(market.basis.firstDayMs),
      to: toIsoTime(market.basis.lastDayMs + DAY_MS),
      returnCount: market.basis.returnCount,
      measuredShare: market.basis.measuredShare,
      leftOut: market.basis.leftOut,
    },
    volatility: market?.volatility ?? null,
    drawdown: market && presentDrawdown(market.drawdown),
    livedDrawdown: view.livedDrawdown && presentDrawdown(view.livedDrawdown),
    advanced: advanced && { ...advanced, crashes: advanced.crashes.map(presentCrash) },
    limits: LIMIT_KINDS.flatMap((kind) => {
      const ceiling = limits.ceilings[kind];
      return ceiling ? [{ kind, ceiling, reading: limits.readings[kind] }] : [];
    }),
  };
}

function presentDrawdown({
  deepest,
  current,
  peakMs,
  troughMs,
}: Drawdown): z.output<typeof drawdown> {
  return { deepest, current, peak: toIsoTime(peakMs), trough: toIsoTime(troughMs) };
}

function presentCrash({ id, coveredShare, leftOut, outcome }: Replay): z.output<typeof crash> {
  const { worstChange = null, finalChange = null } = outcome ?? {};
  return { month: id, coveredShare, leftOut, worstChange, finalChange };
}
