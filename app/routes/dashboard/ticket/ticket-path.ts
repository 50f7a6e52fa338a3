import { currencyOfQuote } from "~/domain/markets/conversion";
import { parseSymbol } from "~/domain/markets/symbol";
import type { Signal } from "~/domain/signals/signal";
import { toFieldName } from "~/http/text-input";

export const TICKET_PATH = "/dashboard/ticket";
export const CASH_OUT_PATH = "/dashboard/ticket/cash-out";

type Values = Record<string, string | string[] | number | undefined>;

// Never an exponent, which the page would not read.
const PLAIN = new Intl.NumberFormat("en-US", { useGrouping: false, maximumSignificantDigits: 15 });

/** A ticket lives in its address, so that it can be reloaded and kept. */
export function withValues(path: string, values: Values): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(values)) {
    if (value === undefined || value === "" || key === "intent") continue;
    query.set(toFieldName(key), typeof value === "number" ? PLAIN.format(value) : String(value));
  }
  return `${path}?${query}`;
}

type Setup = Pick<Signal, "symbol" | "side" | "entry" | "stop" | "target">;

export function signalTicketPath({ symbol, side, entry, stop, target }: Setup): string {
  const market = parseSymbol(symbol);
  const pricedIn = market ? currencyOfQuote(market.quote) : undefined;
  return withValues(TICKET_PATH, {
    asset: market?.base,
    side: side === "long" ? "buy" : "sell",
    ...(pricedIn && { entry, stop, target, pricedIn }),
  });
}
