import { desc, eq, getTableColumns } from "drizzle-orm";
import { isOnOneMarket } from "~/domain/alerts/alert";
import { feedState } from "~/domain/alerts/feed-state";
import { isArmed } from "~/domain/alerts/tripwire";
import { alerts } from "~db/schema/alerts";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { hasFeature } from "../policy.server";
import { findMarketLock } from "../watchlist/open-markets.server";
import { selectConnections, usableChannels } from "./channels/connections.server";
import { READ_ALERTS } from "./create.server";
import { lastCloseOfTarget, selectFeeds, toFeeds } from "./feeds.server";

/** Not paged: a member has at most `MAX_ALERTS`. */
export const listAlerts = defineService({
  policy: READ_ALERTS,
  input: noInput,
  async run(ctx) {
    const { db, actor, nowMs } = ctx;
    const [rows, connections, ...feedRows] = await db.batch([
      db
        .select({ ...getTableColumns(alerts), lastCloseMs: lastCloseOfTarget })
        .from(alerts)
        .where(eq(alerts.userId, actor.id))
        .orderBy(desc(alerts.createdAtMs)),
      selectConnections(ctx),
      ...selectFeeds(ctx),
    ]);
    const feeds = toFeeds(ctx, feedRows);

    const items = rows.map((row) => {
      const { id, name, rule, target, repeat, channels, isUrgent, status, lastFiredAtMs } = row;
      return {
        ...{ id, name, rule, target, repeat, channels, isUrgent, status, lastFiredAtMs },
        isCovered: !isOnOneMarket(target) || !findMarketLock(actor, target),
        feed: feedState(row, feeds, nowMs),
        isWaiting: rule.kind === "price" && !isArmed(rule, row),
      };
    });
    const hasPlan = hasFeature(actor, "analysis");
    return { items, hasPlan, mode: feeds.mode, usable: usableChannels(ctx, connections) };
  },
});
