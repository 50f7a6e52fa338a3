import { inArray, type SQL, sql } from "drizzle-orm";
import type { Display, Preferences } from "~/domain/accounts/preferences";
import { hasRole, type Role } from "~/domain/accounts/roles";
import type { Branding } from "~/domain/branding";
import { currentEntitlement, type Entitlement, PLAN_IDS, PLANS } from "~/domain/plans";
import { twoFactors } from "~db/schema/account-security";
import { userRoles, users } from "~db/schema/accounts";
import { billingSubscriptions } from "~db/schema/billing";
import { brandings } from "~db/schema/branding";
import { entitlements, notifications, preferences, watchlist } from "~db/schema/members";
import type { Context, Member } from "../context.server";
import { heldPlan } from "../plan-holders.server";

// Drizzle drops table names from the columns of a query with no join, which would break these
// correlated subqueries: select them only from a query that joins `users` to another table.

export const rolesOfUser: SQL<Role[]> = sql`(
  select json_group_array(${userRoles.role}) from ${userRoles}
  where ${userRoles.userId} = ${users.id}
)`.mapWith(JSON.parse);

export const entitlementsOfUser: SQL<Entitlement[]> = sql`(
  select json_group_array(json_object(
    'plan', ${entitlements.plan},
    'source', ${entitlements.source},
    'endsAtMs', ${entitlements.endsAtMs}
  )) from ${entitlements} where ${entitlements.userId} = ${users.id}
)`.mapWith(JSON.parse);

export const twoFactorsOfUser: SQL<boolean> = sql`exists (
  select 1 from ${twoFactors}
  where ${twoFactors.userId} = ${users.id} and ${twoFactors.enabledAtMs} is not null
)`.mapWith(Boolean);

/** The badge shows "99+" beyond this, so counting further would only read rows. */
const unreadOfUser = sql<number>`(
  select count(*) from (
    select 1 from ${notifications}
    where ${notifications.userId} = ${users.id} and ${notifications.readAtMs} is null limit 100
  )
)`;

const subscriptionOfUser = sql<Member["subscriptionState"]>`(
  select ${billingSubscriptions.state} from ${billingSubscriptions}
  where ${billingSubscriptions.userId} = ${users.id} and ${billingSubscriptions.state} <> 'ended'
  order by ${billingSubscriptions.startedAtMs} desc limit 1
)`;

const LIMITED_PLANS = PLAN_IDS.filter((plan) => PLANS[plan].limits.watchedMarkets !== null);
const MOST_WATCHED = Math.max(...PLAN_IDS.map((plan) => PLANS[plan].limits.watchedMarkets ?? 0));

const firstWatchedOfUser: SQL<string[]> = sql`iif(
  exists (
    select 1 from ${entitlements}
    where ${entitlements.userId} = ${users.id} and ${inArray(heldPlan, LIMITED_PLANS)}
  ),
  (select json_group_array(asset) from (
    select ${watchlist.asset} from ${watchlist} where ${watchlist.userId} = ${users.id}
    order by ${watchlist.addedAtMs}, ${watchlist.asset} limit ${MOST_WATCHED}
  )),
  '[]'
)`.mapWith(JSON.parse);

const brandingOfUser: SQL<Branding | null> = sql`(
  select json_object(
    'name', ${brandings.name},
    'colour', ${brandings.colour},
    'logoFormat', ${brandings.logoFormat},
    'version', ${brandings.version}
  ) from ${brandings} where ${brandings.userId} = ${users.id}
)`.mapWith(JSON.parse);

/** Everything known of a member, from `users` joined to `preferences`. */
export const memberColumns = {
  id: users.id,
  email: users.email,
  roles: rolesOfUser,
  hasTwoFactors: twoFactorsOfUser,
  entitlements: entitlementsOfUser,
  subscriptionState: subscriptionOfUser,
  firstWatched: firstWatchedOfUser,
  unreadCount: unreadOfUser,
  branding: brandingOfUser,
  currency: preferences.currency,
  timeZone: preferences.timeZone,
  riskPerTradeBps: preferences.riskPerTradeBps,
  maxPositionBps: preferences.maxPositionBps,
  theme: preferences.theme,
  hidesAmounts: preferences.hidesAmounts,
};

type MemberRow = Pick<
  Member,
  | "id"
  | "email"
  | "roles"
  | "hasTwoFactors"
  | "unreadCount"
  | "subscriptionState"
  | "firstWatched"
  | "branding"
> &
  Preferences &
  Display & { entitlements: Entitlement[] };

export function toMember(
  row: MemberRow,
  credential: Member["credential"],
  { nowMs, settings }: Pick<Context, "nowMs" | "settings">,
): Member {
  const {
    id,
    email,
    roles,
    hasTwoFactors,
    unreadCount,
    entitlements: held,
    subscriptionState,
    firstWatched,
    theme,
    hidesAmounts,
    branding,
    ...chosen
  } = row;
  const entitlement = currentEntitlement(held, nowMs);
  const hasRolesWithheld =
    settings.security.staffNeedsTwoFactors && !hasTwoFactors && hasRole(roles, "moderator");
  return {
    kind: "member",
    id,
    email,
    roles: hasRolesWithheld ? ["user"] : roles,
    hasTwoFactors,
    hasRolesWithheld,
    unreadCount,
    entitlement,
    subscriptionState,
    firstWatched,
    preferences: chosen,
    display: { theme, hidesAmounts },
    branding,
    credential,
  };
}
