import { defineService } from "../define.server";
import { noInput } from "../fields";
import { type Quote, READ_MARKETS, selectQuotes, toQuote } from "./quotes.server";

/** Every market, by symbol: one short row each, and no candle. */
export const listMarkets = defineService({
  policy: READ_MARKETS,
  input: noInput,
  async run(ctx): Promise<Quote[]> {
    const rows = await selectQuotes(ctx);
    return rows.map((row) => toQuote(ctx, row));
  },
});
