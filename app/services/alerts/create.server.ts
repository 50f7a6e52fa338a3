import { eq, lt } from "drizzle-orm";
import { ALERTS } from "~/copy/alerts/messages";
import { formatPrice } from "~/copy/format";
import { EVERYTHING, isOnOneMarket, MAX_ALERTS, WATCHLIST } from "~/domain/alerts/alert";
import { CHANNELS } from "~/domain/alerts/delivery";
import { type Rule, topicOf } from "~/domain/alerts/rule";
import { hasReached, NO_TRIPWIRE, tripwireFor } from "~/domain/alerts/tripwire";
import { parseSymbol } from "~/domain/markets/symbol";
import { alerts } from "~db/schema/alerts";
import { markets } from "~db/schema/markets";
import { guard } from "../commit.server";
import { defineService } from "../define.server";
import { postId, postOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { requireOpenMarket } from "../watchlist/open-markets.server";
import { alertInput, ruleOf } from "./alert-input";
import { selectConnections, usableChannels } from "./channels/connections.server";
import { type LastPrice, selectLastPrices } from "./last-price.server";

/** Only making an alert active needs a plan. */
export const ARM_ALERTS = { role: "member", plan: "analysis", scope: "write" } as const;
export const STOP_ALERTS = { role: "member", plan: "any", scope: "write" } as const;
export const READ_ALERTS = { role: "member", plan: "any", scope: "read" } as const;

export const createAlert = defineService({
  policy: ARM_ALERTS,
  input: alertInput,
  async run(ctx, input) {
    const { db, actor, nowMs } = ctx;
    const { target, repeat, isUrgent, alertName } = input;
    const rule = ruleOf(input);
    const [[market], connections] = await db.batch([
      selectLastPrices(ctx, eq(rule.kind === "news" ? markets.base : markets.symbol, target)),
      selectConnections(ctx),
    ]);
    checkTarget(rule, target, market);
    if (isOnOneMarket(target)) requireOpenMarket(actor, target);
    const channels = CHANNELS.filter((channel) => input[channel]);
    const missing = channels.find((channel) => !usableChannels(ctx, connections).includes(channel));
    if (missing) throw new Refusal("invalid", ALERTS.notConnected(missing));

    const id = postId(ctx, input);
    const owned = db.$count(alerts, eq(alerts.userId, actor.id));
    await postOnce(ctx, alerts, eq(alerts.id, id), [
      guard(ctx, lt(owned, MAX_ALERTS), new Refusal("conflict", ALERTS.tooMany)),
      db.insert(alerts).values({
        id,
        userId: actor.id,
        name: alertName || null,
        rule,
        topic: topicOf(rule),
        target,
        repeat,
        channels,
        isUrgent,
        status: "active",
        ...(rule.kind === "price" ? tripwireFor(rule, "armed") : NO_TRIPWIRE),
        armedAtMs: nowMs,
        createdAtMs: nowMs,
      }),
    ]);
    return { id };
  },
});

function checkTarget(rule: Rule, target: string, market: LastPrice | undefined): void {
  if (target === WATCHLIST && rule.kind !== "price") return;
  if (target === EVERYTHING && rule.kind === "news") return;
  if (!market) {
    throw Refusal.ofField(
      "target",
      rule.kind === "news" ? ALERTS.chooseAsset : ALERTS.chooseMarket,
    );
  }
  if (rule.kind === "price" && hasReached(rule, market.price)) {
    const label = market.source === "simulation" ? " (marché simulé)" : "";
    const price = formatPrice(market.price, parseSymbol(target)?.quote) + label;
    throw Refusal.ofField("level", ALERTS.alreadyPassed(rule.way, price));
  }
}
