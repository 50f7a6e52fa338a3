import * as z from "zod";
import { TIMEFRAMES } from "../../candles/timeframe";
import { SIDES } from "../../engine/state";
import { FORMAT_NAME, FORMAT_VERSION } from "./format";

const time = z.iso.datetime().transform(Date.parse);
const digest = z.string().regex(/^[0-9a-f]{64}$/);
const count = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);
const price = z.number().positive();

const header = z.tuple([
  z.literal(FORMAT_NAME),
  z.literal(FORMAT_VERSION),
  z.enum(["real", "simulated"]),
  time,
  count,
  digest,
]);

const entry = z.union([
  z.tuple([digest, count, z.literal("seal"), time, time, digest]),
  z.tuple([digest, count, z.literal("reveal"), time, count, z.string(), z.string(), z.string()]),
]);

const signal = z.object({
  symbol: z.string(),
  timeframe: z.enum(TIMEFRAMES),
  time,
  strategy: z.string(),
  version: z.number(),
  side: z.enum(SIDES),
  entry: price,
  stop: price,
  target: price,
  expires: time,
  feeRate: z.number().nonnegative(),
});

const outcome = z.object({
  status: z.enum(["target", "stop", "expired"]),
  closed: time,
  fills: z.object({ entry: price, exit: price }).nullable(),
  netReturn: z.number(),
});

export type Entry = z.output<typeof entry>;
export type Revealed = { signal: z.output<typeof signal>; outcome: z.output<typeof outcome> };

export function readHeader(line: string): z.output<typeof header> | undefined {
  return header.safeParse(line.split("\t")).data;
}

export function readEntry(line: string): Entry | undefined {
  return entry.safeParse(line.split("\t")).data;
}

export function readRevealed(signalText: string, outcomeText: string): Revealed | undefined {
  try {
    return {
      signal: signal.parse(JSON.parse(signalText)),
      outcome: outcome.parse(JSON.parse(outcomeText)),
    };
  } catch {
    return undefined;
  }
}
