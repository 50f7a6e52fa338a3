import { ACCESS } from "~/copy/access";
import { type ApiScope, coversScope } from "~/domain/accounts/api-scopes";
import { hasRole } from "~/domain/accounts/roles";
import { type Feature, includesFeature, type Limit, PLANS } from "~/domain/plans";
import type { Actor, Member } from "./context.server";
import { Refusal } from "./refusal";

export interface MemberPolicy {
  role: "member" | "moderator" | "admin";
  /** What the member's plan must include. Admins have every feature. */
  plan: Feature | "any";
  /** The scope that an API key needs; `none` keeps the service out of the API. */
  scope: ApiScope | "none";
}

export type Policy = { role: "anyone" } | { role: "system" } | MemberPolicy;

/** For what a member does with their own account, on the site alone. */
export const OWN_ACCOUNT = { role: "member", plan: "any", scope: "none" } as const;
export const MODERATORS = { role: "moderator", plan: "any", scope: "none" } as const;
export const ADMIN_ONLY = { role: "admin", plan: "any", scope: "none" } as const;

export function authorize(actor: Actor, policy: Policy): void {
  if (policy.role === "anyone") return;
  if (policy.role === "system") {
    if (actor.kind !== "system") throw new Refusal("forbidden", ACCESS.forbidden);
    return;
  }
  if (actor.kind !== "member") throw new Refusal("unauthenticated", ACCESS.signInRequired);
  if (policy.role !== "member" && !hasRole(actor.roles, policy.role)) {
    throw new Refusal("forbidden", ACCESS.forbidden);
  }
  if (actor.credential.kind === "api-key") authorizeKey(actor, actor.credential.scope, policy);
  if (policy.plan !== "any") requireFeature(actor, policy.plan);
}

export function hasFeature(member: Member, feature: Feature): boolean {
  return hasRole(member.roles, "admin") || includesFeature(member.entitlement?.plan, feature);
}

/** How many the member's plan allows. Null is no limit, as for admins. */
export function limitOf(member: Member, limit: Limit): number | null {
  if (hasRole(member.roles, "admin")) return null;
  return member.entitlement ? PLANS[member.entitlement.plan].limits[limit] : 0;
}

export function limitReached(limit: Limit, allowed: number): Refusal {
  return new Refusal("plan_required", ACCESS.limitReached(limit, allowed));
}

function authorizeKey(member: Member, held: ApiScope, { scope }: MemberPolicy): void {
  if (scope === "none") throw new Refusal("forbidden", ACCESS.forbidden);
  if (!coversScope(held, scope)) throw new Refusal("forbidden", ACCESS.readOnlyKey);
  requireFeature(member, `api-${scope}`);
}

function requireFeature(member: Member, feature: Feature): void {
  if (!hasFeature(member, feature)) throw new Refusal("plan_required", ACCESS.needsPlan(feature));
}
