import type { RouteConfigEntry } from "@remix-run/route-config";
import { SHIPPED_COURSES } from "~/content/courses/shipped";
import { HELP_ARTICLES } from "~/content/help/articles";
import { lastClosedMonth } from "~/domain/reports/month";
import routes from "~/routes";
import { receiptToken } from "~/services/billing/requests/receipt.server";
import type { Caller, Regular, Town } from "./town";

export type Area = "public" | "member" | "admin";
export type Page = { route: string; area: Area };

/** A waiting toast takes a visitor past the edge cache. */
export const VISITOR: Caller = { headers: { cookie: "vigie_flash=x" } };

/** Views that read something else than their route does without a query. */
const QUERIES = [
  "/dashboard/ai-agent?conversation=:conversation",
  "/dashboard/conversation-history?search=bitcoin",
  "/dashboard/strategies/compare?id=:backtest&id=:otherBacktest",
  "/dashboard/ticket?asset=BTC&side=sell&quantity=0.01",
  "/dashboard/ticket/cash-out?asset=BTC&amount=500",
  "/dashboard/members?page=2",
  "/dashboard/members/directory?search=hibou1",
  "/admin/users?search=membre100%40",
  "/admin/users?show=suspended",
  "/admin/users?show=unconfirmed",
];

/** A page is a route without children whose module can render, which makes it a `.tsx`. */
function pagesOf(entries: RouteConfigEntry[], parent = ""): string[] {
  return entries.flatMap(({ path, file, children }) => {
    const route = path ? `${parent}/${path}` : parent;
    if (children) return pagesOf(children, route);
    return file.endsWith(".tsx") ? [route || "/"] : [];
  });
}

function areaOf(route: string): Area {
  if (/^\/(admin|dashboard\/moderation)/.test(route)) return "admin";
  return route.startsWith("/dashboard") ? "member" : "public";
}

export const PAGES: Page[] = [...pagesOf(routes), ...QUERIES].map((route) => ({
  route,
  area: areaOf(route),
}));

export function callerOf({ area }: Page, town: Town, member: Regular): Caller {
  return { public: VISITOR, member, admin: town.admin }[area];
}

/** Fills a route's parameters with things that exist and that the member may see. */
export function addressesFor({ db, queue }: Town, member: Regular): (page: Page) => string {
  const first = (sql: string): Record<string, string> => db.prepare(`${sql} limit 1`).all()[0];
  const own = (table: string, order = "id"): string =>
    first(`select id from ${table} where user_id = '${member.id}' order by ${order}`).id;
  const common = {
    symbol: "BTC-USDT",
    timeframe: "1h",
    conversation: own("conversations"),
    backtest: own("backtests"),
    otherBacktest: own("backtests", "id desc"),
    entry: own("ledger_entries"),
    draftId: own("import_drafts"),
    botId: own("bots"),
    ticketId: own("support_tickets"),
    ideaId: member.number + 1,
    handle: `hibou${member.number}`,
    userId: member.id,
    slug: HELP_ARTICLES[0].slug,
    courseId: "bases",
    lessonId: SHIPPED_COURSES.get("bases").lessons[0].id,
    month: lastClosedMonth(Date.now()),
    specialist: "alpha-analyst",
    token: receiptToken(queue.runtime(), first("select id from contract_requests").id),
  };
  const byPrefix = Object.entries({
    "/dashboard/patterns/": first(
      "select symbol, timeframe, time_ms as timeMs, pattern from recent_patterns",
    ),
    "/dashboard/signals/": first(
      "select symbol, timeframe, strategy, open_time_ms as openTimeMs from signals where shelf = 'closed'",
    ),
    "/dashboard/strategies/backtests/": { id: common.backtest },
    "/admin/notifications/tickets/": { id: common.ticketId },
    "/admin/notifications/contacts/": { id: member.number + 1 },
    "/admin/notifications/campaigns/": { id: "draft" },
  });

  return ({ route }) => {
    const values = { ...common, ...byPrefix.find(([prefix]) => route.startsWith(prefix))?.[1] };
    return route.replace("*", "nulle-part").replace(/:(\w+)/g, (_, name) => {
      if (values[name] === undefined) throw new Error(`Give :${name} of ${route} a value here.`);
      return values[name];
    });
  };
}
