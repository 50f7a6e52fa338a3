import { describe, expect, it } from "vitest";
import { type Entry, isWithinTerm, missingEntries } from "~/domain/affiliate/commission";
import { parseIban } from "~/domain/affiliate/iban";
import { isRobot } from "~/domain/affiliate/robots";
import { suspicionOf } from "~/domain/affiliate/self-referral";
import { accessEndMs } from "~/domain/billing/access";
import { servedCents } from "~/domain/billing/days-served";
import { financeMonth } from "~/domain/billing/finances";
import { lastMonths } from "~/domain/billing/months";
import type { Invoice, Subscription } from "~/domain/billing/records";
import { recurringMoves } from "~/domain/billing/recurring";
import { terminations, withdrawalDeadlineMs } from "~/domain/billing/requests";
import { toInvoice, toSubscription } from "~/platform/stripe/translate.server";

const at = (day: string) => Date.parse(`${day}T10:00:00Z`);

const subscription = (changes: Partial<Subscription> = {}): Subscription => ({
  id: "sub",
  itemId: "si",
  plan: "pro",
  priceCents: 14900,
  state: "active",
  startedAtMs: at("2026-03-02"),
  periodStartMs: at("2026-03-02"),
  periodEndMs: at("2026-04-02"),
  endsAtMs: null,
  ...changes,
});

const invoice = (changes: Partial<Invoice> = {}): Invoice => ({
  id: "in",
  subscriptionId: "sub",
  number: null,
  state: "paid",
  totalCents: 14900,
  paidCents: 14900,
  paidTaxCents: 2483,
  refundedCents: 0,
  disputedCents: 0,
  hasFailed: false,
  createdAtMs: at("2026-03-02"),
  paidAtMs: at("2026-03-02"),
  url: null,
  ...changes,
});

describe("a commission", () => {
  const terms = { rateBps: 2000, isEligible: true };

  it("of 29.80 € is halved by a reversing entry when half of the payment is refunded", () => {
    const paid = invoice({ paidCents: 17880, paidTaxCents: 2980 });
    const ledger = missingEntries(paid, terms, []);
    expect(ledger).toEqual([{ kind: "commission", amountCents: 2980 }]);
    expect(missingEntries({ ...paid, refundedCents: 8940 }, terms, ledger)).toEqual([
      { kind: "refund", amountCents: -1490 },
    ]);
  });

  it("ends at zero after small refunds and a dispute of the whole", () => {
    const ledger: Entry[] = [];
    for (const losses of [
      { refundedCents: 3 },
      { refundedCents: 6 },
      { refundedCents: 4967 },
      { refundedCents: 4967, disputedCents: 14900 },
    ]) {
      ledger.push(...missingEntries(invoice(losses), terms, ledger));
    }
    expect(ledger.length).toBeGreaterThan(3);
    expect(ledger.reduce((sum, entry) => sum + entry.amountCents, 0)).toBe(0);
  });

  it("covers twelve monthly invoices, and not the thirteenth issued a moment early", () => {
    const issued = (createdAtMs: number) => isWithinTerm(invoice({ createdAtMs }), invoice(), 12);
    expect([issued(at("2027-02-02")), issued(at("2027-03-02") - 5000)]).toEqual([true, false]);
  });
});

it.each([
  ["l.e.a+2@googlemail.com", [], false, "same-mailbox"],
  ["autre@example.fr", ["LEA@gmail.com"], false, "same-billing-email"],
  ["autre@example.fr", [], true, "same-card"],
  ["lea@example.fr", ["lea@example.fr"], false, null],
])(
  "the suspicion on %s, referred by lea@gmail.com",
  (accountEmail, billingEmails, sharesCard, expected) => {
    const parties = { affiliateEmail: "lea@gmail.com", accountEmail, billingEmails, sharesCard };
    expect(suspicionOf(parties)).toBe(expected);
  },
);

it("tells robots from browsers, and an IBAN from a slip", () => {
  const robots = ["", "Mozilla/5.0 (compatible; Googlebot/2.1)", "WhatsApp/2.23", "curl/8.5.0"];
  const people = ["Mozilla/5.0 (X11; Linux) Firefox/140.0", "Mozilla/5.0 (Android 13; CUBOT X70)"];
  expect([...robots, ...people].filter(isRobot)).toEqual(robots);
  expect(parseIban("fr14 2004 1010 0505 0001 3m02 606")).toBe("FR1420041010050500013M02606");
  expect(parseIban("FR14 2004 1010 0505 0001 3M02 660")).toBeNull();
});

it("gives one grace period, from the first failure, however many months go unpaid", () => {
  const unpaid = (day: string) => invoice({ state: "open", createdAtMs: at(day) });
  const late = subscription({ state: "past_due", periodStartMs: at("2026-05-02") });
  expect(accessEndMs(late, [invoice(), unpaid("2026-04-02"), unpaid("2026-05-02")])).toBe(
    at("2026-04-09"),
  );
  expect(accessEndMs(subscription({ endsAtMs: at("2026-04-02") }), [])).toBe(at("2026-04-02"));
  expect(accessEndMs(subscription({ state: "suspended" }), [])).toBeNull();
});

describe("a request", () => {
  const effect = (kind, day: string, changes = {}) =>
    terminations(kind, at(day), [subscription(changes)]).map((each) => [
      each.when,
      each.refundFromMs,
    ]);

  it("to withdraw refunds everything in time, and is a cancellation afterwards", () => {
    expect(effect("withdrawal", "2026-03-16")).toEqual([["now", 0]]);
    expect(effect("withdrawal", "2026-03-18")).toEqual([["period-end", null]]);
  });

  it("to withdraw is still in time on the Monday after a last day that is a Saturday", () => {
    expect(withdrawalDeadlineMs(at("2026-03-07"))).toBe(at("2026-03-24"));
  });

  it("carried out after a renewal gives that renewal back", () => {
    const periodStartMs = at("2026-04-02");
    expect(effect("cancellation", "2026-04-01", { periodStartMs })).toEqual([
      ["now", periodStartMs],
    ]);
  });

  it("leaves alone a contract made after it", () => {
    expect(effect("withdrawal", "2026-03-01")).toEqual([]);
  });

  it("to erase ends and refunds a contract paid just after it", () => {
    expect(effect("erasure", "2026-03-01")).toEqual([["now", at("2026-03-02")]]);
  });

  it("to withdraw from a later contract leaves due the days served, each at its plan's price", () => {
    const earlier = subscription({ id: "old", state: "ended", startedAtMs: 1, endsAtMs: 2 });
    const [first] = terminations("withdrawal", at("2026-03-12"), [subscription()]);
    const [later] = terminations("withdrawal", at("2026-03-12") + 1, [earlier, subscription()]);
    // 10 € a day for 31 days, then 6 € a day less for the last 27.
    const invoices = [
      { createdAtMs: at("2026-03-02"), totalCents: 31_000 },
      { createdAtMs: at("2026-03-06"), totalCents: -16_200 },
    ];
    expect([servedCents(invoices, first), servedCents(invoices, later)]).toEqual([
      0,
      4 * 1000 + 6 * 400,
    ]);
  });
});

describe("the finances", () => {
  it("count a subscription from its first payment, before VAT, and never a trial", () => {
    const trial = invoice({ totalCents: 0, paidCents: 0, paidTaxCents: 0 });
    expect(recurringMoves(subscription({ state: "trialing" }), [trial], [], 0)).toEqual([]);
    const ended = subscription({ state: "ended", endsAtMs: at("2026-04-02") });
    expect(recurringMoves(ended, [trial, invoice()], [], 0)).toEqual([
      { atMs: at("2026-03-02"), deltaCents: 12417, deltaPayers: 1 },
      { atMs: at("2026-04-02"), deltaCents: -12417, deltaPayers: -1 },
    ]);
  });

  it("carry balances from month to month, and leave a rate unknown with nobody to count", () => {
    const facts = {
      moves: [
        { month: "2026-01", cents: 40_000, gained: 4, lost: 0 },
        { month: "2026-03", cents: -10_000, gained: 0, lost: 1 },
      ],
      trials: [],
      payments: [{ month: "2026-03", cents: 36_000, taxCents: 6000 }],
      losses: [{ month: "2026-03", refundedCents: 1200, disputedCents: 2400, taxCents: 600 }],
      failures: [],
      commissions: [{ month: "2026-01", cents: 8000 }],
      payouts: [{ month: "2026-03", cents: 5000 }],
    };
    expect(
      lastMonths(2, at("2026-03-31")).map((month) => financeMonth(facts, month)),
    ).toMatchObject([
      { month: "2026-02", recurringCents: 40_000, churn: 0, commissionsOwedCents: 8000 },
      {
        recurringCents: 30_000,
        churn: 0.25,
        vatCents: 5400,
        revenueCents: 27_000,
        commissionsOwedCents: 3000,
        trialConversion: null,
      },
    ]);
  });
});

describe("Stripe's objects", () => {
  const read = (translate, source) => translate(source, []);

  it("are read without their optional fields", () => {
    const items = { data: [{ id: "si", price: { lookup_key: "vigie_starter_monthly" } }] };
    const bare = { id: "sub", status: "active", created: at("2026-03-02") / 1000, items };
    expect(read(toSubscription, bare)).toEqual(subscription({ plan: "starter", priceCents: 4900 }));
    expect(
      read(toInvoice, { id: "in", status: "paid", amount_paid: 4900, created: 60 }),
    ).toMatchObject({
      paidCents: 4900,
      paidTaxCents: 0,
      paidAtMs: 60_000,
    });
  });

  it("open nothing for another product, and count only the VAT of what was paid", () => {
    expect(
      read(toSubscription, { items: { data: [{ price: { lookup_key: "other" } }] } }),
    ).toBeNull();
    const halfCredit = {
      status: "paid",
      total: 12_000,
      total_excluding_tax: 10_000,
      amount_paid: 6000,
    };
    expect(read(toInvoice, halfCredit).paidTaxCents).toBe(1000);
  });
});
