import { beforeAll, describe, expect, it } from "vitest";
import { addMonths, monthOf, monthStartMs, shiftMonth } from "~/domain/billing/months";
import { DAY_MS } from "~/domain/durations";
import { takeMeasurements } from "~/services/jobs/take-measurements.server";
import { systemAt } from "../alerts/scene";
import { type Account, register, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { insert, lines } from "./tables";

const site = useSite();
let admin: Account;

const MONTH = shiftMonth(monthOf(Date.now()), -2);
const START_MS = monthStartMs(MONTH);
const END_MS = addMonths(START_MS, 1);

const report = (id: string, more = "") =>
  admin.browser.get(`/admin/reports?report=${id}&month=${MONTH}${more}`);
const csv = async (id: string) =>
  (await admin.browser.get(`/admin/reports/export.csv?report=${id}&month=${MONTH}`)).html;
const countAt = async (nowMs: number) => takeMeasurements(await systemAt(site, nowMs), {});

function addUser(id: string, confirmed_at_ms: number | null = START_MS) {
  const row = { id, email: `${id}@example.fr`, password_hash: "x", created_at_ms: START_MS };
  return insert(site, "users", { ...row, confirmed_at_ms });
}

beforeAll(async () => {
  admin = await register(site);
  await addUser("unconfirmed", null);
  for (const id of ["idle", "watcher", "payer", "=1+1"]) await addUser(id);
  await insert(site, "watchlist", { user_id: "idle", asset: "BTC", added_at_ms: START_MS });
  for (const asset of ["PRIVATE", "ETH"])
    await insert(site, "watchlist", { user_id: "watcher", asset, added_at_ms: START_MS + 1 });
  await insert(site, "books", { user_id: "payer", revision: 1 });
  await insert(site, "billing_invoices", {
    id: "in_1",
    user_id: "payer",
    state: "paid",
    total_cents: 12_000,
    paid_cents: 12_000,
    paid_tax_cents: 2000,
    refunded_cents: 0,
    disputed_cents: 0,
    has_failed: 0,
    created_at_ms: START_MS,
    paid_at_ms: END_MS - 1,
  });
  for (const day_ms of [START_MS, START_MS + DAY_MS, END_MS]) {
    await insert(site, "import_failures", {
      day_ms,
      format: "coinbase",
      reason: "not-a-time",
      files: 2,
    });
  }
});

describe("usage", () => {
  const FUNNEL = [
    "Inscription | 5 | 100,0 %",
    "Adresse confirmée | 4 | 80,0 %",
    "Premier usage | 2 | 40,0 %",
    "Paiement | 1 | 20,0 %",
  ];

  it("follows a month's sign-ups, and counts members rather than rows", async () => {
    await countAt(START_MS + DAY_MS);
    const page = await report("usage");
    expect(lines(page, "De l'inscription au paiement")).toEqual(FUNNEL);
    expect(lines(page, "Membres par fonction").slice(0, 3)).toEqual([
      "Portefeuille | 1 | —",
      "Marchés suivis | 1 | 1",
      "Agent IA | 0 | 0",
    ]);
    expect(lines(page, "Échecs d'import")).toEqual(["Coinbase | Date illisible | 4"]);
    expect(page.html).not.toMatch(/PRIVATE|watcher/);
  });

  it("keeps a purged sign-up, and closes a month with its last hours", async () => {
    await rows(site, "delete from users where id = 'unconfirmed'");
    await insert(site, "watchlist", { user_id: "payer", asset: "BTC", added_at_ms: END_MS - 1 });
    await countAt(END_MS);
    const page = await report("usage");
    expect(lines(page, "De l'inscription au paiement")).toEqual(FUNNEL);
    expect(lines(page, "Membres par fonction")).toContain("Marchés suivis | 2 | 2");
  });

  it("is shown and exported by period", async () => {
    const page = await admin.browser.submit(await admin.browser.get("/admin/analytics"), "measure");
    expect(lines(page, "Par date d'inscription")).toEqual([
      expect.stringMatching(/\| 1 \| 1 \| 0 \| 0$/),
    ]);
    const { html } = await admin.browser.get("/admin/analytics/export.csv?period=12m");
    expect(html).toContain(
      "Étape;Comptes;Part (%)\r\nInscription;6;100\r\nAdresse confirmée;5;83,333\r\n",
    );
    expect(html).toContain("Coinbase;Date illisible;6");
    const search = await admin.browser.get("/admin/analytics?period=12m&search=kraken");
    expect(search.text).toContain("Aucune ligne ne correspond");
  });
});

it("reports the sealed signals that closed in the month, labelled, with sample and expectancy", async () => {
  await insert(site, "price_kind", { id: 1, kind: "simulated" });
  const closes = [
    [1, START_MS - 1, 0.5],
    [2, START_MS, 0.04],
    [3, END_MS - 1, -0.1],
    [4, END_MS, 0.5],
    [null, START_MS, 0.5],
  ];
  for (const [rank, closedAtMs, netReturn] of closes) {
    await insert(site, "signals", {
      symbol: `S${rank}-USD`,
      issued_at_ms: START_MS - DAY_MS,
      timeframe: "1h",
      strategy: "sma-cross",
      version: 1,
      open_time_ms: 0,
      side: "long",
      entry: 100,
      stop: 90,
      target: 120,
      expires_at_ms: END_MS,
      figures: "[]",
      seal_seq: rank,
      closed_rank: rank,
      outcome: JSON.stringify({ status: "expired", closedAtMs, netReturn, fills: null }),
    });
  }
  const page = await report("signals");
  const subject = "Toutes les stratégies (marché simulé, trop peu de signaux)";
  expect(page.text).toContain("Marché simulé.");
  expect(lines(page, "Signaux clôturés dans le mois")[0]).toBe(
    `${subject} | 2 | -3,00 % | -0,30 R | 50,0 % | 1,00 R`,
  );
  expect(await csv("signals")).toContain(
    `Réussite (%);Drawdown (R)\r\n${subject};2;-3;-0,3;50;1\r\n`,
  );
});

it("reports a month's revenue beside the month before", async () => {
  expect(lines(await report("revenue"), "Recettes et abonnés")).toContain(
    "Recettes nettes HT | 100,00 € | 0,00 €",
  );
  expect(await csv("revenue")).toContain("Recettes nettes HT (EUR);100;0\r\n");
});

it("reports each affiliate, and keeps an address from running as a formula", async () => {
  await insert(site, "affiliate_codes", { code: "ONE", user_id: "=1+1" });
  for (const day_ms of [START_MS, START_MS + DAY_MS, END_MS])
    await insert(site, "affiliate_clicks", { code: "ONE", day_ms, visitor_hash: "v" });
  await insert(site, "affiliate_conversions", {
    user_id: "payer",
    conversion_type: "signup",
    conversion_value_cents: 0,
    code: "ONE",
    created_at_ms: START_MS,
  });
  await insert(site, "affiliate_payers", {
    customer_id: "c",
    user_id: "=1+1",
    code: "ONE",
    first_paid_at_ms: START_MS,
  });
  await insert(site, "payout_batches", { id: 1, created_at_ms: START_MS, paid_at_ms: START_MS });
  for (const [user_id, amount_cents, created_at_ms, batch_id] of [
    ["=1+1", 3000, START_MS, null],
    ["=1+1", -450, START_MS, null],
    ["erased", 5000, START_MS - 1, 1],
  ]) {
    const terms = {
      invoice_id: "in_1",
      kind: "commission",
      base_cents: 1,
      rate_bps: 1,
      payable_at_ms: 0,
    };
    await insert(site, "commission_entries", {
      ...terms,
      user_id,
      amount_cents,
      created_at_ms,
      batch_id,
    });
  }
  expect(lines(await report("affiliates"), "Par affilié")).toEqual([
    "=1+1@example.fr | 2 | 1 | 1 | 25,50 € | 0,00 €",
    "Compte supprimé erased | 0 | 0 | 0 | 0,00 € | 50,00 €",
  ]);
  expect((await report("affiliates", "&search=supprime")).text).toContain(
    "Extrait : 1 ligne sur 2.",
  );
  expect(await csv("affiliates")).toContain("\r\n'=1+1@example.fr;2;1;1;25,5;0\r\n");
});

it.each([
  ["month=mars", "sous la forme 2026-03"],
  ["month=2999-01", "n'a pas encore commencé"],
  ["month=2001-01", "neuf ans au plus"],
  ["report=holdings", "Ce rapport n'existe pas"],
])("says what is wrong with %s", async (query, message) => {
  const page = await admin.browser.get(`/admin/reports?${query}`);
  expect([page.status, page.text]).toEqual([400, expect.stringContaining(message)]);
});
