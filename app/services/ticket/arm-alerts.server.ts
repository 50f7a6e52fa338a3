import { TICKET } from "~/copy/ticket/messages";
import type { Armed } from "~/copy/ticket/recorded";
import type { Currency } from "~/domain/accounts/preferences";
import type { TradeSide } from "~/domain/ticket/size";
import { selectConnections, usableChannels } from "../alerts/channels/connections.server";
import { createAlert } from "../alerts/create.server";
import type { Context, Member } from "../context.server";
import { Refusal } from "../refusal";
import { pickMarket, roundPrice, selectMarkets } from "./market.server";

interface Watched {
  asset: string;
  side: TradeSide;
  currency: Currency;
  stop?: number;
  target?: number;
}

/** One price alert for each level, on every channel that the member has connected. */
export async function armAlerts(ctx: Context<Member>, trade: Watched): Promise<Armed[]> {
  const [rows, connections] = await ctx.db.batch([
    selectMarkets(ctx, trade.asset),
    selectConnections(ctx),
  ]);
  const market = pickMarket(ctx, rows, trade.currency);
  const channels = usableChannels(ctx, connections).map((channel) => [channel, true]);

  async function arm(level: Armed["level"], price: number): Promise<string | null> {
    if (!market) return TICKET.noMarket;
    try {
      await createAlert(ctx, {
        ...Object.fromEntries(channels),
        kind: "price",
        target: market.symbol,
        alertName: TICKET.alertName(level, trade.asset),
        way: (level === "stop") === (trade.side === "buy") ? "down" : "up",
        level: roundPrice(price / market.quoteValue),
        repeat: "once",
        isUrgent: level === "stop",
      });
      return null;
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }

  const armed: Armed[] = [];
  // The stop first, in case there is room for one alert only.
  for (const level of ["stop", "target"] as const) {
    const price = trade[level];
    if (price !== undefined) armed.push({ level, problem: await arm(level, price) });
  }
  return armed;
}
