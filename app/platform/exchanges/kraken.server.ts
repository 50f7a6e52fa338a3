import * as z from "zod";
import { MINUTE_MS } from "~/domain/durations";
import type { Config } from "../config";
import { downloadJson, OutboundError, parseAnswer } from "../outbound.server";

export interface KrakenCall<S extends z.ZodType> {
  method: "AssetPairs" | "OHLC" | "Ticker" | "Time" | "Trades";
  query?: Record<string, string>;
  /** Of the envelope's `result`. */
  schema: S;
}

const envelope = z.object({ error: z.array(z.string()), result: z.unknown().optional() });

/** One public call, unpaced: jobs go through `askKraken`. Failures arrive inside HTTP 200. */
export async function getKraken<S extends z.ZodType>(
  config: Config,
  { method, query, schema }: KrakenCall<S>,
): Promise<z.output<S>> {
  const url = new URL(`https://api.kraken.com/0/public/${method}`);
  url.search = new URLSearchParams(query).toString();
  const { error, result } = await downloadJson(config, url.href, envelope, { maxBytes: 8_000_000 });
  // Entries that start with W are warnings.
  const failure = error.find((entry) => entry.startsWith("E"));
  if (failure) throw toOutboundError(failure.slice(0, 120));
  return parseAnswer(schema, result);
}

function toOutboundError(failure: string): OutboundError {
  if (/Rate limit exceeded|Too many requests|Throttled|Temporary lockout/.test(failure)) {
    return new OutboundError("rate-limited", failure, { retryAfterMs: MINUTE_MS });
  }
  const isOutage = /^EService:|^EGeneral:Internal error/.test(failure);
  return new OutboundError(isOutage ? "unavailable" : "refused", failure, {
    isUnknownItem: failure.startsWith("EQuery:"),
  });
}
