import { afterEach, describe, expect, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import { type Account, linkIn, PASSWORD, registerAs, rows } from "../support/accounts";
import { FakeStripe } from "../support/fakes/stripe";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { BILLING, sceneOf, textOf } from "./scene";

const stripe = new FakeStripe();
const site = useSite({ env: stripe.env, fakes: [stripe] });
const { member, endTrial, leave, subscribe, read, chargesOf } = sceneOf(site, stripe);

afterEach(() => {
  Object.assign(stripe, { outage: undefined, hasTax: true, clockS: undefined, events: [] });
});

/** What the passing of a day, or of five minutes after a failure, would bring. */
async function sweep() {
  await rows(site, "update billing_customers set sync_due_at_ms = 0");
  await rows(site, "update contract_requests set due_at_ms = 0 where due_at_ms is not null");
  await site.runCron();
}

async function notify(browser: Visitor, path: string, email: string) {
  const summary = await browser.submit(await browser.get(path), "review-request", {
    name: "Léa <b>Durand",
    email,
  });
  return { summary, answer: await browser.submit(summary, "file-request") };
}

describe("subscribing", () => {
  it("opens the plan on a signed event, and not on the return address or a forged event", async () => {
    const lea = await member();
    const session = await leave(lea, "checkout", "starter");
    expect(session.subscription_data).toBeUndefined();
    stripe.completeCheckout(session.id);
    const [event] = stripe.events;
    const good = stripe.signed(event);
    for (const { body, signature } of [
      { ...good, body: `${good.body} ` },
      { ...good, signature: "" },
      stripe.signed(event, stripe.nowS - 600),
    ]) {
      const headers = { "Stripe-Signature": signature };
      expect(
        (await fetch(`${site.url}/webhooks/stripe`, { method: "POST", body, headers })).status,
      ).toBe(400);
    }
    expect(await read(lea, session.success_url)).toMatch(/attendons la confirmation.*Aucune offre/);

    expect(await stripe.deliver(site, [event, event])).toEqual(["applied", "duplicate"]);
    expect(await read(lea)).toMatch(/Abonnement Starter.*VIGIE-\d+ 49,00 € ?Payée/);
    expect((await site.waitForMail(lea.email, /confirmé$/)).text).toContain("/retractation");
  });

  it("keeps the rest of a trial, even its last hours", async () => {
    const lea = await member({ inTrial: true });
    const [trial] = await rows(
      site,
      "select ends_at_ms from entitlements where user_id = ?",
      lea.id,
    );
    const { subscription_data: early } = await leave(lea, "checkout", "pro");
    expect(Number(early.trial_end)).toBe(Math.ceil(Number(trial.ends_at_ms) / 1000));

    await endTrial(lea.id, Date.now() + DAY_MS / 4);
    expect((await subscribe(lea, "starter")).status).toBe("trialing");
    expect(await read(lea)).toMatch(
      /Essai Pro.*Starter, 49,00 €.*Premier prélèvement.*Aucune facture/,
    );
  });

  it("cannot be paid twice, from two tabs or before the event arrives", async () => {
    const lea = await member();
    const first = await leave(lea, "checkout", "pro");
    const second = await leave(lea, "checkout", "starter");
    expect(first.status).toBe("expired");
    stripe.completeCheckout(second.id);
    const third = await lea.browser.post(BILLING, { intent: "checkout", plan: "pro" });
    expect(third.text).toContain("Vous avez déjà un abonnement");
  });

  it("changes plan in the portal, and follows by the daily reading if the event is lost", async () => {
    const lea = await member();
    const subscription = await subscribe(lea, "starter");
    const visit = await leave(lea, "change-plan", "pro");
    expect(stripe.get(visit.configuration).features.subscription_update.enabled).toBe("true");
    const { subscription_update_confirm: change } = visit.flow_data;
    expect(change.subscription).toBe(subscription.id);
    stripe.changePrice(subscription, stripe.get(change.items[0].price));
    await sweep();
    await expect.poll(() => read(lea)).toContain("Abonnement Pro");
    expect((await leave(lea, "portal")).customer).toBe(subscription.customer);
  });

  it("tells the admins once that Stripe refuses orders", async () => {
    site.expectErrors(/Stripe: StripeInvalidRequestError/);
    const [admin, lea] = [await registerAs(site, "admin"), await member()];
    stripe.hasTax = false;
    for (const plan of ["pro", "starter"]) {
      expect((await lea.browser.post(BILLING, { intent: "checkout", plan })).text).toContain(
        "a refusé la demande",
      );
    }
    expect(
      await rows(
        site,
        "select id from notifications where user_id = ? and body like '%Stripe Tax%'",
        admin.id,
      ),
    ).toHaveLength(1);
  });

  it("says that Stripe is down, and keeps an event that it cannot follow yet", async () => {
    site.expectErrors(/Stripe: StripeAPIError/);
    const lea = await member();
    stripe.completeCheckout((await leave(lea, "checkout", "pro")).id);
    stripe.outage = /./;
    expect((await lea.browser.post(BILLING, { intent: "portal" })).text).toContain("ne répond pas");
    expect(await stripe.deliver(site)).toEqual(["queued", "queued", "queued"]);
    stripe.outage = undefined;
    await sweep();
    await expect.poll(() => read(lea)).toContain("Abonnement Pro");
  });
});

it("warns once of a failed payment, closes after the grace period, and reopens on payment", async () => {
  const lea = await member();
  stripe.clockS = stripe.nowS - 40 * 86_400;
  const subscription = await subscribe(lea);
  stripe.clockS = undefined;
  const invoice = stripe.renew(subscription, { fails: true });
  await stripe.deliver(site);
  expect((await site.waitForMail(lea.email, /a échoué/)).text).toContain("reste ouverte jusqu'au");
  expect(await read(lea)).toMatch(/reste ouverte.*Abonnement Pro.*À régler/);

  invoice.created -= 8 * 86_400;
  stripe.emit("invoice.payment_failed", invoice);
  await stripe.deliver(site);
  expect(await read(lea)).toMatch(/est suspendue.*Aucune offre/);
  stripe.pay(invoice);
  await stripe.deliver(site);
  expect(await read(lea)).toContain("Abonnement Pro");
  expect(
    await rows(site, "select id from outbox where letter ->> 'aboutId' = ?", invoice.id),
  ).toHaveLength(1);
});

it("reminds a member once, three days before their trial ends", async () => {
  const [soon, later] = [await member({ inTrial: true }), await member({ inTrial: true })];
  await endTrial(soon.id, Date.now() + 2 * DAY_MS);
  await Promise.all([site.runCron(), site.runCron()]);
  expect((await site.waitForMail(soon.email, /Votre essai Pro se termine/)).text).toContain(
    "Rien ne sera prélevé",
  );
  const letters = ({ id }: Account) =>
    rows(site, "select id from outbox where letter ->> 'aboutId' = ?", id);
  expect([(await letters(soon)).length, (await letters(later)).length]).toEqual([1, 0]);
});

describe("ending a contract", () => {
  it("takes no sign-in, tells a stranger nothing, and waits for the mailed link", async () => {
    const lea = await member();
    const subscription = await subscribe(lea);
    const browser = new Visitor(site);
    expect((await browser.get("/")).html).toMatch(
      /href="\/resiliation"[^>]*>Résilier votre contrat/,
    );
    const shown = async (email: string) => {
      const { summary, answer } = await notify(browser, "/resiliation", email);
      return (summary.text + answer.text).replaceAll(email, "").replace(/Référence.*?Paris/, "");
    };
    expect(await shown(lea.email)).toBe(await shown("personne@example.fr"));

    const receipt = await site.waitForMail(lea.email, /Accusé de réception/);
    expect(receipt.text).toMatch(/Reçue le : .* à \d\d:\d\d.*Léa <b>Durand/s);
    expect((await browser.get(`${linkIn(receipt)}x`)).status).toBe(404);
    const page = await browser.get(linkIn(receipt));
    expect(subscription.cancel_at_period_end).toBeUndefined();
    await browser.submit(page, "confirm-request");
    expect((await site.waitForMail(lea.email, /est traitée/)).text).toContain("prend fin le");
    expect(await read(lea)).toMatch(/Abonnement Pro.*Résilié/);

    await lea.browser.submit(await lea.browser.get(BILLING), "resume-subscription");
    expect([subscription.cancel_at_period_end, await read(lea)]).toEqual([
      false,
      expect.stringContaining("Prochain prélèvement"),
    ]);
  });

  it("by withdrawal gives a receipt at once, and the refund when Stripe is back", async () => {
    site.expectErrors(/Stripe: StripeAPIError/);
    const lea = await member();
    const subscription = await subscribe(lea);
    stripe.outage = /POST refunds/;
    const { summary, answer } = await notify(lea.browser, "/retractation", lea.email);
    expect(textOf(summary)).toMatch(
      /Offre Pro, 149,00 €.*remboursement.*Confirmer la rétractation/,
    );
    expect(answer.text).toContain("Récépissé de rétractation");
    await site.waitForMail(lea.email, /Accusé de réception de votre rétractation/);
    await expect.poll(() => site.logs.join()).toContain("carry-out-request failed");
    expect(subscription.status).toBe("canceled");

    stripe.outage = undefined;
    await sweep();
    expect((await site.waitForMail(lea.email, /est traitée/)).text).toMatch(/remboursé 149,00/);
    expect(chargesOf(subscription)).toMatchObject([{ amount_refunded: 14900 }]);
    expect(await read(lea)).toMatch(/Aucune offre.*149,00 € remboursés/);
  });

  it("by withdrawal leaves no credit from a downgrade, and charges the days served the next time", async () => {
    const lea = await member();
    const withdraw = async (subscription) => {
      await notify(lea.browser, "/retractation", lea.email);
      await expect
        .poll(() =>
          rows(
            site,
            "select id from contract_requests where user_id = ? and outcome is null",
            lea.id,
          ),
        )
        .toEqual([]);
      stripe.events = [];
      return chargesOf(subscription)[0].amount_refunded;
    };
    stripe.clockS = stripe.nowS - 12 * 86_400;
    const first = await subscribe(lea, "enterprise");
    stripe.changePrice(
      first,
      stripe.get(
        (await leave(lea, "change-plan", "pro")).flow_data.subscription_update_confirm.items[0]
          .price,
      ),
    );
    expect(stripe.get(first.customer).balance).toBe(-17500);
    expect([await withdraw(first), stripe.get(first.customer).balance]).toEqual([49900, 0]);

    stripe.clockS += 2 * 86_400;
    const second = await subscribe(lea);
    const { current_period_start: from, current_period_end: to } = second.items.data[0];
    expect(await withdraw(second)).toBe(14900 - Math.round((14900 * 10 * 86_400) / (to - from)));
  });

  it("is open to a suspended member, who cannot sign in and is still charged", async () => {
    const lea = await member();
    const subscription = await subscribe(lea);
    await rows(site, "update users set suspended_at_ms = 1 where id = ?", lea.id);
    const browser = new Visitor(site);
    await notify(browser, "/resiliation", lea.email);
    const link = linkIn(await site.waitForMail(lea.email, /Accusé de réception/));
    await browser.submit(await browser.get(link), "confirm-request");
    await expect.poll(() => subscription.cancel_at_period_end).toBe(true);
  });

  it("follows the erasure of the account, whose invoices stay", async () => {
    const lea = await member();
    const subscription = await subscribe(lea);
    const page = await lea.browser.get("/dashboard/settings/data");
    await lea.browser.submit(page, "delete-account", { current_password: PASSWORD, is_sure: true });
    await expect.poll(() => subscription.status).toBe("canceled");
    expect(await stripe.deliver(site)).toEqual(["applied"]);
    expect(
      await rows(site, "select paid_cents from billing_invoices where user_id = ?", lea.id),
    ).toEqual([{ paid_cents: 14900 }]);
  });
});

it("says that payment is not set up without a key, and offers no button", async () => {
  await site.restart({ STRIPE_SECRET_KEY: undefined });
  const { browser } = await member();
  const page = await browser.get(BILLING);
  expect(page.text).toContain("Le paiement n'est pas configuré");
  expect(page.dom.querySelector("[data-form=checkout]")).toBeNull();
  expect((await browser.post(BILLING, { intent: "checkout", plan: "pro" })).path).toBe(BILLING);
});
