import * as z from "zod";
import { SECOND_MS } from "~/domain/durations";
import type { Trade } from "~/domain/intel/large-trades";
import type { KrakenCall } from "../exchanges/kraken.server";

const KRAKEN_NAMES: Readonly<Record<string, string>> = { BTC: "XBT", DOGE: "XDG" };

const amount = z.string().transform(Number).pipe(z.number().positive());
const fill = z
  .tuple([amount, amount, z.number(), z.enum(["b", "s"])], z.unknown())
  .transform(([priceUsd, quantity, seconds, side]): Trade => {
    const atMs = Math.floor(seconds * SECOND_MS);
    return { atMs, side: side === "b" ? "buy" : "sell", priceUsd, quantity };
  });

/** The fills come under Kraken's own name for the pair, beside a `last` cursor. */
const schema = z
  .record(z.string(), z.unknown())
  .transform((result) => Object.values(result).find(Array.isArray) as unknown)
  .pipe(z.array(fill));

/** The latest 1,000 fills against the dollar, oldest first. */
export function tradesCall(asset: string): KrakenCall<typeof schema> {
  return { method: "Trades", query: { pair: `${KRAKEN_NAMES[asset] ?? asset}USD` }, schema };
}
