import { redirect } from "@remix-run/cloudflare";
import { ACCESS } from "~/copy/access";
import { TWO_FACTORS } from "~/copy/account-control";
import { hasRole } from "~/domain/accounts/roles";
import type { Actor, Context, Member } from "~/services/context.server";
import { databaseDown } from "./errors.server";
import { redirectWithToast } from "./flash.server";
import type { Visit } from "./visit.server";

export type PageAccess = "anyone" | "member" | "moderator" | "admin";

export type ContextFor<A extends PageAccess> = Context<A extends "anyone" ? Actor : Member>;

/**
 * Marks a loader or action with who may call it; a test refuses any that has no mark. Each needs
 * its own: a POST, or `child.data?_routes=child`, never runs the loader of the layout above it.
 */
export function declareAccess<F extends object>(
  access: PageAccess | "api-key" | "webhook",
  handler: F,
): F {
  return Object.assign(handler, { access });
}

/** Throws the redirect that turns `ctx.actor` away, if `access` does not admit them. */
export function passGate<A extends PageAccess>(
  visit: Visit,
  ctx: Context,
  access: A,
): ContextFor<A> {
  const { actor } = ctx;
  if (access !== "anyone" && visit.isDegraded) throw databaseDown(ctx);
  if (access !== "anyone" && actor.kind !== "member") {
    throw redirect(access === "admin" ? "/dashboard" : "/auth");
  }
  const isForStaff = access === "admin" || access === "moderator";
  if (isForStaff && actor.kind === "member" && actor.hasRolesWithheld) {
    const toast = { tone: "info", title: TWO_FACTORS.neededForStaff } as const;
    throw redirectWithToast(visit.cookies, "/dashboard/profile/two-factor", toast);
  }
  if (isForStaff && actor.kind === "member" && !hasRole(actor.roles, access)) {
    throw redirectWithToast(visit.cookies, "/dashboard", {
      tone: "error",
      title: ACCESS.forbidden,
    });
  }
  return ctx as ContextFor<A>;
}
