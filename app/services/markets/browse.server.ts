import * as z from "zod";
import { findOutages } from "~/domain/markets/providers";
import { matchesSearch, rankMarkets, SORT_KEYS, SORT_ORDERS } from "~/domain/markets/ranking";
import { defineService } from "../define.server";
import { PAGE_SIZE, pageField, slicePage } from "../paging";
import { selectHealth } from "../providers/health.server";
import { READ_MARKETS, selectQuotes, toQuote } from "./quotes.server";

/** One page of the list. A parameter that makes no sense takes its default. */
export const browseMarkets = defineService({
  policy: READ_MARKETS,
  input: z.object({
    search: z.string().trim().catch(""),
    sort: z.enum(SORT_KEYS).catch("turnover"),
    order: z.enum(SORT_ORDERS).catch("desc"),
    page: pageField,
  }),
  async run(ctx, { search, sort, order, page: wanted }) {
    const [rows, health] = await ctx.db.batch([
      selectQuotes(ctx),
      selectHealth(ctx, ["kraken", "kraken-ticks"]),
    ]);
    const all = rows.map((row) => toQuote(ctx, row));
    const matching = all.filter((market) => matchesSearch(market, search));
    const lastPage = Math.max(1, Math.ceil(matching.length / PAGE_SIZE));
    const page = Math.min(wanted, lastPage);
    const { items, ...paging } = slicePage(rankMarkets(matching, sort, order), page);
    return {
      items,
      paging,
      view: { search, sort, order },
      total: all.length,
      outages: findOutages(health),
      sources: [...new Set(all.map(({ source }) => source))],
    };
  },
});
