import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { AGENT, ask } from "../agent-model/site";
import { BOTS_PATH, openMarket } from "../bots/scene";
import { type Account, createKey, newEmail, register, rows, signUp } from "../support/accounts";
import { callApi } from "../support/api";
import { describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { DATABASE_URL, databaseLine, writing } from "./line";
import { DEPOSIT } from "./scene";

const line = databaseLine(() => site.database.url);
const site = useSite({ databaseUrl: DATABASE_URL, fakes: [line] });

const DOWN = "Notre base de données ne répond pas.";
const NEW_ENTRY = "/dashboard/portfolio-data/entries/new?kind=buy";
const PURCHASE = {
  time: "2024-01-01T19:00",
  account: "Kraken",
  received_quantity: "0,5",
  received_asset: "BTC",
  sent_quantity: "15 000",
};
let admin: Account;
let key: string;

async function count(from: string) {
  return Number((await rows(site, `select count(*) as n from ${from}`))[0]?.n);
}

beforeAll(async () => {
  site.expectErrors(/database is unavailable/);
  admin = await register(site);
  key = await createKey(admin, "write");
  await openMarket(site);
  await admin.browser.post("/dashboard/members/me", {
    intent: "join-community",
    pseudonym: "Hibou",
  });
});

afterEach(() => line.mend());

describe("a write whose answer is lost", () => {
  it.each([
    ["ledger_entries", NEW_ENTRY, "create-entry", PURCHASE],
    [
      "alerts",
      "/dashboard/alerts/new?kind=price",
      "create-alert",
      { target: "BTC-USD", level: 500 },
    ],
    ["bots", `${BOTS_PATH}/new`, "create-bot", { strategy_id: "eager", timeframe: "1h" }],
    ["turns", AGENT, "ask-agent", { question: "Quel est le prix du BTC ?" }],
    ["posts", "/dashboard/members/new", "post-idea", { stop: 50, target: 200, body: "Rebond" }],
    ["posts", "/dashboard/members/ideas/1", "reply", { body: "Vu" }],
    [
      "support_tickets",
      "/dashboard/support/tickets",
      "open-ticket",
      { subject: "A", message: "B" },
    ],
    ["courses", "/admin/education", "create-course", { title: "Bases", summary: "Pour débuter" }],
    ["contact_messages", "/contact", "contact", { name: "A", email: newEmail(), message: "B" }],
  ])("is made once in %s when the form of %s is sent again", async (table, path, form, fields) => {
    const { browser } = admin;
    const before = await count(table);
    line.cut("lost-answer", writing("insert into", table), 1);
    const failed = await browser.submit(await browser.get(path), form, fields);
    expect(failed.text).toContain(`${DOWN} Réessayez dans un instant. Référence :`);
    expect([failed.status, await count(table)]).toEqual([503, before + 1]);

    // With the values that the page kept.
    expect((await browser.submit(failed, form)).status).toBe(200);
    expect(await count(table)).toBe(before + 1);
  });

  it("does not hide the same entry typed on purpose in another form", async () => {
    const before = await count("ledger_entries");
    for (const _ of [1, 2]) {
      await admin.browser.submit(await admin.browser.get(NEW_ENTRY), "create-entry", PURCHASE);
    }
    expect(await count("ledger_entries")).toBe(before + 2);
  });

  it.each([
    ["ledger_entries", "/portfolios/:id/entries", DEPOSIT],
    [
      "backtests",
      "/backtests",
      { market: "BTC-USD", timeframe: "1h", strategy: { id: "sma-cross" } },
    ],
    ["turns", "/agent/questions", { question: "Quel est le prix du BTC ?" }],
  ])("is made once in %s under one Idempotency-Key", async (table, path, body) => {
    const [{ id }] = await rows(site, "select id from user_portfolios where user_id = ?", admin.id);
    const post = (name) => callApi(site, key, path.replace(":id", String(id)), "POST", body, name);
    const before = await count(table);
    line.cut("lost-answer", writing("insert into", table), 1);
    expect(await post("first")).toMatchObject({
      status: 503,
      body: { error: { code: "unavailable" } },
    });

    const again = await post("first");
    expect([again.status, await count(table)]).toEqual([200, before + 1]);
    const third = await post("first");
    expect([third.status, third.body]).toEqual([again.status, again.body]);
    await post("second");
    expect(await count(table)).toBe(before + 2);
  });

  it("still brings the confirmation mail of a sign-up, at the next cron", async () => {
    const email = newEmail();
    line.cut("lost-answer", writing("insert into", "outbox"), 1);
    expect((await signUp(new Visitor(site), email)).text).toContain(DOWN);
    await site.runCron();
    await site.waitForMail(email, /Confirmez/);
  });
});

describe("work in two steps, cut between them", () => {
  it.each([
    ["before the alert", writing("insert into", "alerts"), 20],
    ["after it", writing("update", "turns"), 30],
  ])("makes the agent's proposed alert once: %s", async (_, pattern, level) => {
    const { browser } = admin;
    const page = await ask(admin, `Préviens-moi si le BTC passe sous ${level}`);
    line.cut("down", pattern, 1);
    const failed = await browser.submit(page, "confirm-proposal");
    expect(failed.text).toContain(DOWN);
    expect((await browser.submit(failed, "confirm-proposal")).text).toContain("Confirmé");
    expect(await count(`alerts where rule ->> 'level' = ${level}`)).toBe(1);
  });

  it("arms the stop of a trade that was recorded without it", async () => {
    const { browser } = admin;
    const [entries, alerts] = [await count("ledger_entries"), await count("alerts")];
    const form = await browser.get("/dashboard/ticket?asset=BTC");
    const page = await browser.submit(form, "size-trade", { entry: 110, stop: 55, risk: 10 });
    line.cut("down", writing("insert into", "alerts"), 1);
    const failed = await browser.submit(page, "record-trade", { account: "Kraken" });
    expect(failed.text).toContain(DOWN);
    expect((await browser.submit(failed, "record-trade")).text).toContain("alerte armée");
    expect([await count("ledger_entries"), await count("alerts")]).toEqual([
      entries + 1,
      alerts + 1,
    ]);
  });
});

describe("while the database is away", () => {
  it("the error screen keeps a member's form, and sends it again", async () => {
    const { browser } = admin;
    const form = await browser.get(NEW_ENTRY);
    line.cut("down");
    const failed = await browser.submit(form, "create-entry", { ...PURCHASE, note: "Gardée" });
    const failedAgain = await browser.submit(failed, "resend");
    expect([failedAgain.status, failedAgain.text.includes(DOWN)]).toEqual([503, true]);

    line.mend();
    expect((await browser.submit(failedAgain, "resend")).status).toBe(200);
    expect(await count("ledger_entries where note = 'Gardée'")).toBe(1);
  });

  it("the error screen never keeps a password", async () => {
    line.cut("down");
    const fields = { intent: "change-password", password: "une phrase secrète" };
    const page = await admin.browser.post("/dashboard/profile", fields);
    expect(page.text).toContain(DOWN);
    expect(page.html).not.toContain(fields.password);
  });

  it("a webhook is refused rather than handled on default settings", async () => {
    line.cut("down", /from \W+settings\W/, 1);
    const response = await fetch(`${site.url}/webhooks/stripe`, { method: "POST", body: "{}" });
    expect(response.status).toBe(503);
  });
});

describeInBrowser("with JavaScript", () => {
  it("a form stays on screen through both failures, and is recorded once", async () => {
    const page = await signedIn(site, admin, { expectErrors: /503/ });
    await hydrated(page, NEW_ENTRY);
    const form = page.locator("[data-form=create-entry]");
    for (const [name, value] of Object.entries({ ...PURCHASE, note: "Navigateur" })) {
      await form.locator(`[name=${name}]`).fill(value);
    }
    const send = () => form.locator("[name=account]").press("Enter");
    line.cut("lost-answer", writing("insert into", "ledger_entries"), 1);
    await send();
    await see(form).toContainText(DOWN);

    const first = await form.getByText(DOWN).innerText();
    const outage = line.cut("down");
    await send();
    await see(form).not.toContainText(first);
    await see(form).toContainText(DOWN);
    outage.mend();
    await send();
    await see(form).toBeHidden();
    expect(await count("ledger_entries where note = 'Navigateur'")).toBe(1);
  });
});
