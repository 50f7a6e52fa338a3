import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { beforeEach, expect, it } from "vitest";
import { receiveStripeEvent } from "~/services/billing/receive-event.server";
import { reconcileCustomer } from "~/services/billing/sync/sync-customer.server";
import type { Context } from "~/services/context.server";
import { rows } from "../support/accounts";
import { FakeStripe } from "../support/fakes/stripe";
import type { StripeEvent } from "../support/fakes/stripe-account";
import { liveContext } from "../support/live";
import { useSite } from "../support/site";
import { happenings, Story } from "./story";

const START_S = Date.parse("2026-01-15T10:00:00Z") / 1000;
const SEED = 20_260_115;

const stripe = new FakeStripe();
stripe.setUp();
const site = useSite({ env: stripe.env });
let system: Context;

beforeEach(async () => {
  system = await liveContext(site, [stripe]);
});

const context = (): Context => ({ ...system, nowMs: stripe.nowS * 1000 });

function receive(event: StripeEvent) {
  const { body, signature } = stripe.signed(event);
  return receiveStripeEvent(context(), { bytes: Buffer.from(body), signature });
}

/** A member referred by an affiliate of their own, who has just opened Checkout. */
async function newStory() {
  const [member, affiliate] = [randomUUID(), randomUUID()];
  const customer = stripe.add("customer", "cus", { email: `${member}@example.fr` }).id;
  await site.db.batch([
    ...[member, affiliate].map(
      (id) =>
        `insert into users (id, email, password_hash, created_at_ms) values ('${id}', '${id}@example.fr', '', 0)`,
    ),
    `insert into affiliate_codes (code, user_id) values ('${affiliate}', '${affiliate}')`,
    `insert into affiliate_conversions values ('${member}', 'signup', 0, '${affiliate}', 0)`,
    `insert into billing_customers (id, user_id, sync_due_at_ms) values ('${customer}', '${member}', 0)`,
  ]);
  stripe.clockS = START_S;
  stripe.events = [];
  return { member, story: new Story(stripe, customer) };
}

async function outcome(member: string) {
  const sum = (table: string, column: string, kind: string) =>
    `(select coalesce(sum(${column}), 0) from ${table} where invoice_id = i.id and kind like '${kind}')`;
  return {
    access: await rows(site, "select plan, ends_at_ms from entitlements where user_id = ?", member),
    ledger: await rows(
      site,
      `select ${sum("commission_entries", "amount_cents", "%")} as due,
         ${sum("commission_entries", "amount_cents", "commission")} as earned,
         ${sum("commission_entries", "amount_cents", "refund")} as refunded,
         ${sum("billing_losses", "amount_cents", "%")} as lost,
         ${sum("billing_losses", "tax_cents", "%")} as lost_tax
       from billing_invoices i where user_id = ? and paid_cents > 0 order by number`,
      member,
    ),
    recurring: await rows(
      site,
      `select coalesce(sum(delta_cents), 0) as cents, coalesce(sum(delta_payers), 0) as payers
       from recurring_moves join billing_subscriptions s on s.id = subscription_id where user_id = ?`,
      member,
    ),
  };
}

/** Starts on an event, and keeps Stripe's answers back until `release`: by then they are stale. */
async function receiveSlowly(event: StripeEvent) {
  let open = () => {};
  const gate = new Promise<void>((resolve) => {
    open = resolve;
  });
  const awaited = new Set(["GET subscriptions", "GET invoices", "GET charges"]);
  const allHeld = new Promise<void>((resolve) => {
    stripe.beforeAnswer = (call) => {
      if (!awaited.delete(call)) return undefined;
      if (awaited.size === 0) resolve();
      return gate;
    };
  });
  const done = receive(event);
  await Promise.race([allHeld, done]);
  stripe.beforeAnswer = undefined;
  return () => {
    open();
    return done;
  };
}

const steps = fc.array(
  fc.record({
    happening: happenings,
    /** Which of the events so far arrive now, all at once, whether or not they came before. */
    arrivals: fc.array(fc.nat(99), { maxLength: 3 }),
    isSlow: fc.boolean(),
  }),
  { minLength: 3, maxLength: 8 },
);
const shuffles = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });

it("ends with the same access and the same books, however events are shuffled, repeated or overlapped", async () => {
  const property = fc.asyncProperty(
    fc.nat(2),
    fc.constantFrom(0, 14),
    steps,
    shuffles,
    async (plan, trialDays, script, ranks) => {
      const calm = await newStory();
      calm.story.subscribe(plan, trialDays);
      for (const { happening } of script) {
        calm.story.play(happening);
        for (const event of stripe.events.splice(0)) await receive(event);
      }

      const { member, story } = await newStory();
      story.subscribe(plan, trialDays);
      const slow: (() => Promise<unknown>)[] = [];
      for (const { happening, arrivals, isSlow } of script) {
        if (isSlow) slow.push(await receiveSlowly(stripe.events.at(-1) as StripeEvent));
        story.play(happening);
        const { events } = stripe;
        await Promise.all(arrivals.map((n) => receive(events[n % events.length] as StripeEvent)));
      }
      const shuffled = stripe.events
        .map((event, index) => ({ event, rank: ranks[index] ?? 0 }))
        .sort((a, b) => a.rank - b.rank);
      while (shuffled.length > 0)
        await Promise.all(shuffled.splice(0, 4).map(({ event }) => receive(event)));
      await Promise.all(slow.map((release) => release()));

      const end = await outcome(member);
      expect(end).toEqual(await outcome(calm.member));
      expect(end.ledger.map(({ due }) => due)).toEqual(story.commissionsDue());
      const [{ status, items }] = story.own("subscription");
      const plans = status === "canceled" ? [] : [items.data[0].price.metadata.vigie_plan];
      if (status !== "past_due") expect(end.access.map((held) => held.plan)).toEqual(plans);
    },
  );
  await fc.assert(property, {
    seed: SEED,
    endOnFailure: true,
    numRuns: Number(process.env.BILLING_RUNS ?? 12),
  });
}, 600_000);

it("reaches that state with no event at all, and pays for twelve months only", async () => {
  const { member, story } = await newStory();
  const subscription = story.subscribe(1);
  for (let month = 1; month <= 12; month++) {
    stripe.clockS = subscription.items.data[0].current_period_end;
    stripe.renew(subscription);
  }
  await reconcileCustomer(context(), { id: story.customer });
  const { access, ledger } = await outcome(member);
  expect(access).toMatchObject([{ plan: "pro" }]);
  expect(ledger.map(({ due }) => due)).toEqual([...Array(12).fill(2483), 0]);
});
