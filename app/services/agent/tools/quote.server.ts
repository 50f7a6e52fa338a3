import * as z from "zod";
import { MARKETS } from "~/copy/markets";
import { CHANGE } from "~/domain/agent/fact";
import { listMarkets } from "../../markets/list.server";
import { Refusal } from "../../refusal";
import { defineTool } from "../tool";

export const quoteTool = defineTool({
  name: "quote",
  description: "The latest price of an asset and its recent changes.",
  input: z.object({ asset: z.string().toUpperCase().describe("A ticker, such as BTC.") }),
  specialists: ["signal-master", "alpha-analyst", "guardian-risk", "opportunity-hunter"],
  async run(ctx, { asset }, book) {
    const market = (await listMarkets(ctx, {})).find(({ base }) => base === asset);
    if (!market) throw new Refusal("not_found", MARKETS.unknownAsset);
    const { symbol, source, asOfMs: timeMs } = market;
    const href = `/dashboard/markets/${symbol}`;
    const cite = book.citing({ asset, timeMs, source, isSimulated: source === "simulation", href });
    const unit = { kind: "price", symbol: market.quote } as const;
    const price = cite("Cours", market.price, unit, { priceOf: symbol });
    const change = cite("Variation sur 24 h", market.changes["24h"], CHANGE);
    return {
      summary: [`${market.name} cote ${price}, soit ${change} sur 24 h.`],
      cards: [{ kind: "figures", title: market.name, href, figures: [price, change] }],
    };
  },
});
