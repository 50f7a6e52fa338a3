import * as z from "zod";
import { ALERT_KINDS } from "~/domain/alerts/rule";
import { defineService } from "../define.server";
import { selectConnections, usableChannels } from "./channels/connections.server";
import { ARM_ALERTS } from "./create.server";
import { selectLastPrices } from "./last-price.server";

/** What the form of a new alert offers, and what its address fills in. */
export const readAlertChoices = defineService({
  policy: ARM_ALERTS,
  input: z.object({ kind: z.enum(ALERT_KINDS).catch("price"), market: z.string().catch("") }),
  async run(ctx, { kind, market }) {
    const [prices, connections] = await ctx.db.batch([
      selectLastPrices(ctx),
      selectConnections(ctx),
    ]);
    return {
      kind,
      chosen: prices.find(({ symbol }) => symbol === market.toUpperCase()) ?? null,
      markets: prices.map(({ symbol, base, price }) => ({ symbol, base, price })),
      sources: [...new Set(prices.map(({ source }) => source))],
      channels: usableChannels(ctx, connections),
    };
  },
});
