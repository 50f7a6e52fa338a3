import type { LiveTrade } from "~/domain/ticks/tick";
import type { Quote } from "~/services/markets/quotes.server";
import { useLastTrade } from "~/ui/live/live-prices";

export type Price = {
  price: number;
  converted: number | null;
  /** False when the member's currency gives the same figure, which is then shown once. */
  isConverted: boolean;
  trade: LiveTrade | null;
};

/** The last trade's price or else the last close, and the same in the member's currency. */
export function usePrice(market: Quote): Price {
  const trade = useLastTrade(market);
  const price = trade?.price ?? market.price;
  const atClose = market.conversion.price;
  const converted = atClose && atClose * (price / market.price);
  return { price, converted, isConverted: atClose !== market.price, trade };
}
