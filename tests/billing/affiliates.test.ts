import { beforeAll, describe, expect, it } from "vitest";
import {
  type Account,
  confirmationLink,
  dumpDatabase,
  newEmail,
  PASSWORD,
  registerAs,
  rows,
} from "../support/accounts";
import {
  axeViolations,
  describeInBrowser,
  hydrated,
  openPage,
  see,
  signedIn,
} from "../support/chromium";
import { FakeStripe, HOSTED_ORIGIN } from "../support/fakes/stripe";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { BILLING, sceneOf } from "./scene";

const LINKS = "/dashboard/affiliate";
const LEDGER = "/dashboard/affiliate/commissions";
const IBAN = "FR1420041010050500013M02606";

const stripe = new FakeStripe();
const site = useSite({ env: stripe.env, fakes: [stripe] });
const { member, codeOf, subscribe, read, chargesOf } = sceneOf(site, stripe);
let admin: Account;

beforeAll(async () => {
  admin = await registerAs(site, "admin");
});

async function submit({ browser }: Account, path: string, form: string, fields = {}) {
  return browser.submit(await browser.get(path), form, fields);
}

/** Stands for the thirty days of the hold. */
function endHold({ id }: Account) {
  return rows(site, "update commission_entries set payable_at_ms = 1 where user_id = ?", id);
}

async function amounts({ id }: Account) {
  const entries = await rows(
    site,
    "select amount_cents from commission_entries where user_id = ? order by id",
    id,
  );
  return entries.map((entry) => entry.amount_cents);
}

describeInBrowser("from a link to a payout", () => {
  it("pays the affiliate a fifth of what the customer kept paying, before tax", async () => {
    const sponsor = await member();
    const payee = { payee_name: "=Léa Durand", iban: IBAN };
    const unproven = await submit(sponsor, LEDGER, "payee", { ...payee, current_password: "faux" });
    expect(unproven.text).toContain("Indiquez le compte");
    await submit(sponsor, LEDGER, "payee", { ...payee, current_password: PASSWORD });
    const page = await openPage(site);
    await page.route(`${HOSTED_ORIGIN}/*`, async (route) => {
      const answer = await stripe.hostedPage(site, route.request().method(), route.request().url());
      const headers = Object.fromEntries(answer.headers);
      await route.fulfill({ status: answer.status, headers, body: await answer.text() });
    });

    const email = newEmail();
    await page.goto(`/?ref=${await codeOf(sponsor)}`);
    await hydrated(page, "/auth?tab=inscription");
    await page.locator("[data-form=sign-up] [name=email]").fill(email);
    await page.locator("[data-form=sign-up] [name=password]").fill(PASSWORD);
    await page.locator("[data-form=sign-up] [name=password]").press("Enter");
    await page.goto(await confirmationLink(site, email));
    await page.locator("[data-form=confirm-email] button:not([type=button])").click();
    await page.waitForURL("/");

    await page.goto("/pricing");
    await see(page.getByRole("link", { name: "Choisir Pro" })).toHaveAttribute("href", BILLING);
    await hydrated(page, BILLING);
    await page.getByRole("button", { name: "Choisir Pro" }).click();
    await page.getByRole("button", { name: "S'abonner" }).click();
    await see(page.getByText(/Premier prélèvement le/)).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);
    expect(await amounts(sponsor)).toEqual([]);

    const invoice = stripe.renew(stripe.all("subscription")[0]);
    await stripe.deliver(site);
    expect(await read(sponsor, LINKS)).toMatch(
      /Clics ?1 Inscriptions ?1 Comptes confirmés ?1 Clients payants ?1/,
    );
    expect(await read(sponsor, LEDGER)).toMatch(/En attente 24,83 €.*À verser 0,00 €/);
    expect(await read(admin, "/admin/affiliate")).not.toContain("Créer un lot");
    stripe.refund(stripe.chargeOf(invoice), 4900);
    await stripe.deliver(site);
    await endHold(sponsor);

    const desk = await signedIn(site, admin);
    await hydrated(desk, "/admin/affiliate");
    await desk.getByRole("button", { name: /Créer un lot de 16,66/ }).click();
    const file = (await desk.getByRole("link", { name: /CSV/ }).getAttribute("href")) ?? "";
    expect((await admin.browser.get(file)).html).toContain(
      `${sponsor.email};'=Léa Durand;${IBAN};16,66;À payer`,
    );
    await desk.getByRole("button", { name: /Marquer payé/ }).click();
    await see(desk.getByText(/Payé le/)).toBeVisible();

    const ledger = await sponsor.browser.get(LEDGER);
    expect(await read(sponsor, LEDGER)).toMatch(/À verser 0,00 €.*Versé 16,66 €.*Annulé 8,17 €/);
    expect(ledger.html).not.toMatch(
      new RegExp(`${email}|${invoice.id}|${invoice.customer}|${IBAN}`),
    );
    expect(await dumpDatabase(site)).not.toContain(IBAN);
    const statement = ledger.dom.querySelector("a[href*=statements]")?.getAttribute("href");
    expect((await sponsor.browser.get(`${statement}/export.csv`)).html).toMatch(
      /Commission;124,17;20;24,83;Versée.*Remboursement;124,17;20;-8,17;Commission annulée.*;-16,66;.*clôture;;;0;/s,
    );
    const finances = await admin.browser.get("/admin/finances/export.csv?months=1");
    expect(finances.html.trim().split("\n")[1]).toMatch(
      /^[\d-]+;124,17;1;1;0;0;3;1;33,33;149;49;0;16,66;83,34;0;0;16,66;0$/,
    );
  });
});

describe("a payout", () => {
  it("is made once and paid once, and a later refund comes off the next", async () => {
    const sponsor = await member();
    const subscription = await subscribe(await member({ sponsor }), "pro", { vatPercent: 0 });
    await endHold(sponsor);
    const twice = async (fields) => {
      const answers = await Promise.all(
        [1, 2].map(() => admin.browser.post("/admin/affiliate", fields, { follow: false })),
      );
      return answers.filter(({ headers }) => headers.get("set-cookie")?.includes("success")).length;
    };
    const openBatch = async () =>
      String((await rows(site, "select max(id) as id from payout_batches"))[0]?.id);
    expect(await twice({ intent: "create-batch" })).toBe(1);
    expect(await twice({ intent: "cancel-batch", batch_id: await openBatch() })).toBe(1);
    expect(await twice({ intent: "create-batch" })).toBe(1);
    expect(await twice({ intent: "pay-batch", batch_id: await openBatch() })).toBe(1);
    expect(await twice({ intent: "cancel-batch", batch_id: await openBatch() })).toBe(0);

    stripe.refund(chargesOf(subscription)[0], 7450);
    await stripe.deliver(site);
    expect(await read(sponsor, LEDGER)).toMatch(/À verser -14,90 €.*Versé 29,80 €/);
    expect(await twice({ intent: "create-batch" })).toBe(0);
    stripe.renew(subscription);
    await stripe.deliver(site);
    await endHold(sponsor);
    expect(await read(admin, "/admin/affiliate")).toContain("Créer un lot de 14,90 €");
    await rows(site, "update users set suspended_at_ms = 1 where id = ?", sponsor.id);
    expect(await twice({ intent: "create-batch" })).toBe(0);
  });
});

describe("referring oneself", () => {
  it("under another address earns nothing, unless an admin approves the case", async () => {
    const sponsor = await member();
    await subscribe(await member({ sponsor, email: sponsor.email.replace("@", "+2@") }));
    expect(await amounts(sponsor)).toEqual([]);
    expect(await read(admin, "/admin/affiliate/cases")).toContain("Même boîte email");
    await submit(admin, "/admin/affiliate/cases", "decide-case");
    await expect.poll(() => amounts(sponsor)).toEqual([2483]);
  });

  it("is taken back when the affiliate later pays with the same card", async () => {
    const sponsor = await member();
    await subscribe(await member({ sponsor }), "pro", { fingerprint: "one-card" });
    await subscribe(sponsor, "starter", { fingerprint: "one-card" });
    await site.runCron();
    await expect.poll(() => amounts(sponsor)).toEqual([2483, -2483]);
  });
});

it("applies a new rate to later payments alone", async () => {
  const sponsor = await member();
  const subscription = await subscribe(await member({ sponsor }));
  const renewAfter = async (form: string, fields) => {
    await submit(admin, "/admin/affiliate/rates", form, fields);
    stripe.renew(subscription);
    await stripe.deliver(site);
  };
  await renewAfter("affiliate-rate", { email: sponsor.email, own_rate_percent: "32,5" });
  await submit(admin, "/admin/affiliate/rates", "commission-terms", { rate_percent: "10" });
  await renewAfter("affiliate-rate", { email: sponsor.email, own_rate_percent: "" });
  expect(await amounts(sponsor)).toEqual([2483, 4036, 1242]);
});

it("keeps old links working beside a chosen code and a campaign, and counts no robot", async () => {
  const [sponsor, rival] = [await member(), await member()];
  const old = await codeOf(sponsor);
  await submit(sponsor, LINKS, "choose-code", { code: "lea-crypto" });
  expect((await submit(rival, LINKS, "choose-code", { code: "LEA-CRYPTO" })).text).toContain(
    "déjà pris",
  );
  expect((await submit(rival, LINKS, "choose-code", { code: "é" })).text).toContain("sans accent");
  const { text } = await submit(sponsor, LINKS, "create-campaign", { campaign: "<b>Vidéo" });
  const campaign = /<b>Vidéo \S+ref=(\w+)/.exec(text)?.[1];

  for (const code of [old, campaign, campaign]) await new Visitor(site).get(`/?ref=${code}`);
  await new Visitor(site).get("/?ref=lea-crypto", { headers: { "user-agent": "Discordbot/2.0" } });
  expect(await read(sponsor, LINKS)).toMatch(
    /Clics ?3 .*principal \S+LEA-CRYPTO 0 .*Ancien code.*? 1 0 .*Vidéo \S+ 2 0/,
  );
});
