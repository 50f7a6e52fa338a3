import { expect } from "vitest";
import { type Account, newEmail, register, registerThroughPages, rows } from "../support/accounts";
import type { FakeStripe } from "../support/fakes/stripe";
import type { Card } from "../support/fakes/stripe-account";
import type { Site } from "../support/site";
import { type Page, Visitor } from "../support/visitor";

export const BILLING = "/dashboard/settings/billing";

/** With plain spaces, as one would type an amount. */
export const textOf = ({ text }: Page) => text.replace(/\s/g, " ");

export function sceneOf(site: Site, stripe: FakeStripe) {
  async function member({
    sponsor,
    email = newEmail(),
    inTrial = false,
  }: {
    sponsor?: Account;
    email?: string;
    inTrial?: boolean;
  } = {}) {
    const account = sponsor ? await referredBy(sponsor, email) : await register(site, { email });
    await rows(site, "update user_roles set role = 'user' where user_id = ?", account.id);
    if (!inTrial) await endTrial(account.id);
    return account;
  }

  async function referredBy(sponsor: Account, email: string) {
    const browser = new Visitor(site);
    await browser.get(`/?ref=${await codeOf(sponsor)}`);
    return registerThroughPages(site, { email, browser });
  }

  function endTrial(userId: string, atMs = 1) {
    return rows(
      site,
      "update entitlements set ends_at_ms = ? where user_id = ? and source = 'trial'",
      atMs,
      userId,
    );
  }

  async function codeOf({ id }: Account) {
    return String(
      (await rows(site, "select code from affiliate_codes where user_id = ?", id))[0]?.code,
    );
  }

  /** Presses a button that leads to Stripe, and returns the session that it opened. */
  async function leave({ browser }: Account, intent: string, plan = "") {
    const { headers } = await browser.post(BILLING, { intent, plan }, { follow: false });
    return stripe.get(headers.get("location")?.split("/").at(-1) ?? "");
  }

  async function subscribe(account: Account, plan = "pro", card: Card = {}) {
    const subscription = stripe.completeCheckout((await leave(account, "checkout", plan)).id, card);
    expect(await stripe.deliver(site)).toContain("applied");
    return subscription;
  }

  const read = async ({ browser }: Account, path = BILLING) => textOf(await browser.get(path));
  const chargesOf = ({ customer }) =>
    stripe.all("charge").filter((each) => each.customer === customer);
  return { member, endTrial, codeOf, leave, subscribe, read, chargesOf };
}
