import type { PlanId } from "~/domain/plans";
import { type Account, registerAs, rows } from "../support/accounts";
import type { Site } from "../support/site";

/** Replaces the trial with a plan that does not end, or with nothing. */
export async function putOn(site: Site, { id }: Account, plan: PlanId | null): Promise<void> {
  await rows(site, "update entitlements set ends_at_ms = 1 where user_id = ?", id);
  if (!plan) return;
  await rows(
    site,
    "insert or replace into entitlements (user_id, source, plan, ends_at_ms) values (?, 'grant', ?, 9e12)",
    id,
    plan,
  );
}

export async function memberOn(site: Site, plan: PlanId | null): Promise<Account> {
  const member = await registerAs(site, "user");
  await putOn(site, member, plan);
  return member;
}
