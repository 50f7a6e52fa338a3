import { beforeAll, describe, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import { ask, BUILT_IN } from "../agent-model/site";
import { BILLING, sceneOf } from "../billing/scene";
import { UNPACED } from "../live/world";
import { type Account, linkIn, newEmail, register, rows, signUp } from "../support/accounts";
import { FakeCoinbase } from "../support/fakes/coinbase";
import { FakeEcb } from "../support/fakes/ecb";
import { FakeKrakenMarkets } from "../support/fakes/kraken-markets";
import { FakeKrakenSocket } from "../support/fakes/kraken-socket";
import { FakeModel } from "../support/fakes/model";
import { FakeResend } from "../support/fakes/resend";
import { FakeStripe } from "../support/fakes/stripe";
import { Tape } from "../support/fakes/tape";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { DATABASE_URL, databaseLine, Line } from "./line";
import { mailsTo, withResend } from "./scene";

const PATIENT = { timeout: 50_000, interval: 500 };

const tape = new Tape(Date.now() - 3 * DAY_MS);
const [resend, stripe, model] = [new FakeResend(), new FakeStripe(), new FakeModel()];
const lines = {
  database: databaseLine(() => site.database.url),
  mail: new Line(resend),
  stripe: new Line(stripe),
  model: new Line(model),
  kraken: new Line(new FakeKrakenMarkets(tape, ["BTC-USD"])),
};
const site = useSite({
  isLive: true,
  databaseUrl: DATABASE_URL,
  env: { ...UNPACED, ...resend.env, ...stripe.env, ...model.env },
  fakes: [
    ...Object.values(lines),
    new FakeCoinbase(tape, ["BTC-USD"]),
    new FakeKrakenSocket({ "BTC/USD": 1777.25 }),
    new FakeEcb({ "2026-03-09": 1.09 }),
  ],
});
const mailed = withResend(site, resend);
const { member, leave, subscribe, read, chargesOf } = sceneOf(mailed, stripe);
let admin: Account;
let buyer: Account;
let leaver: Account;
let contract: Awaited<ReturnType<typeof subscribe>>;

beforeAll(async () => {
  site.expectErrors(/database is unavailable|Sending a mail failed|Stripe: Stripe/);
  admin = await register(mailed);
  [buyer, leaver] = [await member(), await member()];
  contract = await subscribe(leaver);
});

// The real time limits, from 5 to 20 seconds, all waited for at once.
describe.concurrent("a service that hangs, then comes back", () => {
  it("the exchange: members are told, and prices come from the other one", async ({ expect }) => {
    const dashboard = async () => (await admin.browser.get("/dashboard")).text;
    const cut = lines.kraken.cut("hang");
    await site.runCron();
    await expect.poll(dashboard, PATIENT).toMatch(/Kraken ne répond pas\..*Bitcoin/s);

    cut.mend();
    await site.runCron();
    const onKraken = "select symbol from listings where kraken_pair is not null";
    await expect.poll(() => rows(site, onKraken), PATIENT).toEqual([{ symbol: "BTC-USD" }]);
    expect(await dashboard()).not.toContain("Kraken ne répond pas");
  });

  it("the model: the built-in analyst answers and says why", async ({ expect }) => {
    lines.model.cut("hang", /(?:)/, 1);
    const page = await ask(admin, "Bonjour");
    expect(page.text).toContain("Le modèle de langage n'a pas répondu à temps");
    expect(page.text).toContain(BUILT_IN);

    model.play({ text: "Me revoici." });
    expect((await ask(admin, "Bonjour")).text).toContain("Me revoici.");
    expect(await rows(site, "select id from turns where answer is not null")).toHaveLength(2);
  });

  it("Stripe at checkout: a message, then one customer and one payment", async ({ expect }) => {
    const cut = lines.stripe.cut("done-then-hang", new RegExp(`^POST /v1/customers .*${buyer.id}`));
    const page = await buyer.browser.post(BILLING, { intent: "checkout", plan: "pro" });
    expect(page.text).toContain("Stripe, notre prestataire de paiement, ne répond pas.");

    cut.mend();
    const subscription = stripe.completeCheckout((await leave(buyer, "checkout", "pro")).id);
    await stripe.deliver(site);
    expect(await read(buyer)).toContain("Abonnement Pro");
    expect(stripe.all("customer").filter(({ email }) => email === buyer.email)).toHaveLength(1);
    expect(chargesOf(subscription)).toHaveLength(1);
  });

  it("Stripe at a refund: the money goes back once, and the member is told once", async ({
    expect,
  }) => {
    const { browser, email } = leaver;
    // The SDK's own second try fails too, so that the job has to start again.
    lines.stripe.cut("done-then-hang", /^POST \/v1\/refunds/, 1);
    const second = lines.stripe.cut("lost-answer", /^POST \/v1\/refunds/);
    const form = await browser.get("/retractation");
    const summary = await browser.submit(form, "review-request", { name: "A", email });
    expect((await browser.submit(summary, "file-request")).text).toContain("Récépissé");
    await expect.poll(() => site.logs.join(), PATIENT).toContain("carry-out-request failed");

    await rows(site, "update contract_requests set due_at_ms = 0 where due_at_ms is not null");
    await site.runCron();
    expect((await mailed.waitForMail(email, /est traitée/)).text).toMatch(/remboursé 149,00/);
    expect(chargesOf(contract)).toMatchObject([{ amount_refunded: 14900 }]);
    expect([second.hits, mailsTo(resend, email, /est traitée/).length]).toEqual([1, 1]);
  });

  it("mail: the sign-up succeeds, and its link arrives once", async ({ expect }) => {
    const [browser, email] = [new Visitor(site), newEmail()];
    const cut = lines.mail.cut("done-then-hang", new RegExp(email), 1);
    expect((await signUp(browser, email)).text).toContain("Compte créé");
    const state = "select status, attempts from outbox where id = ?";
    const mail = await mailed.waitForMail(email);
    await expect
      .poll(() => rows(site, state, mailsTo(resend, email)[0].idempotencyKey ?? ""), PATIENT)
      .toEqual([{ status: "sent", attempts: 2 }]);

    expect([cut.hits, mailsTo(resend, email).length]).toEqual([1, 1]);
    const confirmed = await browser.submit(await browser.get(linkIn(mail)), "confirm-email");
    expect(confirmed.path).toBe("/");
  });

  it("the database: a message, and one ticket although the first was written", async ({
    expect,
  }) => {
    const { browser } = admin;
    const form = await browser.get("/dashboard/support/tickets");
    lines.database.cut("done-then-hang", /Sujet suspendu/, 1);
    const failed = await browser.submit(form, "open-ticket", {
      subject: "Sujet suspendu",
      message: "B",
    });
    expect(failed.text).toContain("Notre base de données ne répond pas.");
    expect((await browser.submit(failed, "open-ticket")).status).toBe(200);
    expect(await rows(site, "select subject from support_tickets")).toHaveLength(1);
  });
});
