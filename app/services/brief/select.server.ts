import { and, desc, eq, gt, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { BRIEF_LINES } from "~/domain/brief/brief";
import type { DailyReading } from "~/domain/brief/movers";
import { DAY_MS } from "~/domain/durations";
import type { LimitKind } from "~/domain/risk/limits";
import type { Signal } from "~/domain/signals/signal";
import type { Query } from "~db/client";
import { users } from "~db/schema/accounts";
import { alertChannels, alertFirings, alerts } from "~db/schema/alerts";
import { bots } from "~db/schema/bots";
import { marketSeries, markets } from "~db/schema/markets";
import { watchlist } from "~db/schema/members";
import { riskLimits } from "~db/schema/risk";
import { signals } from "~db/schema/signals";
import type { Context, Member } from "../context.server";
import { isOpenMarket } from "../watchlist/open-markets.server";

type SignalRow = { signal: Signal; count: number };
type LimitRow = { portfolioId: string; breached: LimitKind[] };
type Counts = Record<"haltedBots" | "brokenChannels" | "blindAlerts" | "firings", number>;

export type BriefRows = [DailyReading[], SignalRow[], LimitRow[], Counts[]];
type Queries = [Query<DailyReading[]>, Query<SignalRow[]>, Query<LimitRow[]>, Query<Counts[]>];

/** Four queries for a batch. Their rows go to `toBrief`. */
export function selectBrief(ctx: Context<Member>): Queries {
  const { db, actor, nowMs } = ctx;
  const watched = db
    .select({ symbol: markets.symbol })
    .from(markets)
    .innerJoin(watchlist, and(eq(watchlist.userId, actor.id), eq(watchlist.asset, markets.base)))
    .where(isOpenMarket(ctx, markets.symbol));
  const part = (name: keyof DailyReading): SQL => sql`${marketSeries.analysis} -> ${name}`;
  const isOpen = and(eq(signals.shelf, "open"), gt(signals.expiresAtMs, nowMs));
  return [
    db
      .select({
        symbol: marketSeries.symbol,
        momentum: part("momentum").mapWith(JSON.parse),
        volume: part("volume").mapWith(JSON.parse),
      })
      .from(marketSeries)
      .where(and(inArray(marketSeries.symbol, watched), eq(marketSeries.timeframe, "1d"))),
    db
      .select({ signal: signals, count: sql<number>`count(*) over ()` })
      .from(signals)
      // The `+` keeps the planner on the few open signals, and off each market's whole history.
      .where(and(isOpen, inArray(sql`+${signals.symbol}`, watched)))
      .orderBy(desc(signals.issuedAtMs))
      .limit(BRIEF_LINES),
    db
      .select({ portfolioId: riskLimits.portfolioId, breached: riskLimits.breached })
      .from(riskLimits)
      .where(eq(riskLimits.userId, actor.id)),
    selectCounts(ctx),
  ];
}

function selectCounts({ db, actor: { id }, nowMs }: Context<Member>): Query<Counts[]> {
  const isBroken = and(eq(alertChannels.userId, id), isNull(alertChannels.address));
  const isBlind = and(eq(alerts.isFeedLate, true), sql`+${alerts.status} = 'active'`);
  const isRecent = and(gt(alertFirings.firedAtMs, nowMs - DAY_MS), isNotNull(alertFirings.alertId));
  return db
    .select({
      haltedBots: db.$count(bots, and(eq(bots.userId, id), eq(bots.status, "halted"))),
      brokenChannels: db.$count(alertChannels, isBroken),
      blindAlerts: db.$count(alerts, and(eq(alerts.userId, id), isBlind)),
      firings: db.$count(alertFirings, and(eq(alertFirings.userId, id), isRecent)),
    })
    .from(users)
    .where(eq(users.id, id));
}
