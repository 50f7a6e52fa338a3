import { hasRole } from "~/domain/accounts/roles";
import { type Standing, standingOf } from "~/domain/billing/standing";
import type { Context, Member } from "~/services/context.server";
import { limitOf } from "~/services/policy.server";
import { openAssetsOf } from "~/services/watchlist/open-markets.server";

export interface PlanState {
  standing: Standing | null;
  /** Null unless a plan is in force and limits markets. */
  markets: { allowed: number; open: string[] } | null;
}

/** From the session's own round trip: it reads nothing. */
export function planStateOf({ actor, nowMs }: Context<Member>): PlanState {
  const standing = standingOf(actor.entitlement, actor.subscriptionState, nowMs);
  const concerns = standing?.kind === "unpaid" || !hasRole(actor.roles, "admin");
  const [allowed, open] = [limitOf(actor, "watchedMarkets"), openAssetsOf(actor)];
  return {
    standing: concerns ? standing : null,
    markets: allowed && open ? { allowed, open } : null,
  };
}
