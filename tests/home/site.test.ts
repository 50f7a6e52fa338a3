import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { purgeAlertLog } from "~/services/alerts/purge.server";
import { sendDueBriefs } from "~/services/brief/send-due.server";
import { commit } from "~/services/commit.server";
import { announceReports } from "~/services/monthly-report/announce.server";
import { dailyCandles } from "../ledger/member";
import { type Account, createKey, registerAs, rows } from "../support/accounts";
import { storeSeries } from "../support/markets";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();
const HISTORY = "/dashboard/conversation-history";
const FEBRUARY = "/dashboard/reports?month=2024-02";
/** January 2024 at 100, February at 150, then a fall to 120. */
const CLOSES = [...Array(31).fill(100), ...Array(29).fill(150), 120];

beforeAll(async () => {
  await storeSeries(site, "BTC-USD", dailyCandles(CLOSES));
  await storeSeries(site, "ETH-USD", dailyCandles([10, 10]));
});

const setPlan = ({ id }: Account, plan: string | null) =>
  rows(
    site,
    "update entitlements set plan = ?, ends_at_ms = ? where user_id = ?",
    plan ?? "pro",
    plan ? 4e12 : 1,
    id,
  );

async function newMember(plan = "pro") {
  const account = await registerAs(site, "user");
  await setPlan(account, plan);
  await rows(site, "delete from watchlist where user_id = ?", account.id);
  return account;
}

/** Watches bitcoin, bought 7 in January and sold 2 in February. */
async function newHolder(plan = "pro") {
  const account = await newMember(plan);
  await account.browser.post("/dashboard?index", { intent: "watch-asset", asset: "BTC" });
  const headers = {
    authorization: `Bearer ${await createKey(account, "write")}`,
    "content-type": "application/json",
  };
  const [{ id }] = await rows(site, "select id from user_portfolios where user_id = ?", account.id);
  for (const [kind, time, sentQuantity, sentAsset, receivedQuantity, receivedAsset] of [
    ["buy", "2024-01-05T12:00:00Z", "700", "USD", "7", "BTC"],
    ["sell", "2024-02-10T12:00:00Z", "2", "BTC", "300", "USD"],
  ]) {
    const body = JSON.stringify({
      kind,
      time,
      account: "=Kraken",
      sentQuantity,
      sentAsset,
      receivedQuantity,
      receivedAsset,
    });
    const response = await fetch(`${site.url}/api/v1/portfolios/${id}/entries`, {
      method: "POST",
      headers,
      body,
    });
    expect(response.ok).toBe(true);
  }
  return account;
}

async function send({ browser }: Account, path: string, form: string, fields = {}) {
  return browser.submit(await browser.get(path), form, fields);
}

describe("the home page", () => {
  it("guides an empty account, until its member hides the steps", async () => {
    const member = await newMember();
    expect((await member.browser.get("/dashboard")).text).toMatch(
      /Premiers pas 0 sur 6.*Ce portefeuille est vide.*Vous ne suivez encore aucun marché/,
    );
    expect((await send(member, "/dashboard", "watch-asset")).text).toContain(
      "Suivre un marché (fait)",
    );
    expect((await send(member, "/dashboard", "hide-first-steps")).text).not.toContain("sur 6");
  });

  it("gives the portfolio's total and the brief in two round trips", async () => {
    const member = await newHolder();
    await rows(
      site,
      `insert into signals (symbol, issued_at_ms, timeframe, strategy, version, open_time_ms, side, entry, stop, target, expires_at_ms, figures, seal_seq)
      select symbol, 5, '1d', 'sma-cross', 1, 4, 'long', 2, 1, 3, 4e12, '[]', rowid from markets`,
    );
    const page = await member.browser.get("/dashboard");
    expect(page.roundTrips).toBe(2);
    for (const { text } of [page, await member.browser.get("/dashboard/portfolio")]) {
      expect(text).toContain("Valeur totale 900,00 $");
    }
    const brief = /Le point du jour.*Risque de perte/.exec(page.text)[0];
    expect(brief).toMatch(
      /0 en hausse et 1 en baisse.*BTC-USD.*-20,00 %.*Signaux en cours BTC-USD.*BTC pèse 66,7 %.*1 favori au prix périmé/,
    );
    expect(brief).not.toContain("ETH");

    await rows(site, "update preferences set hides_amounts = true where user_id = ?", member.id);
    expect((await member.browser.get("/dashboard")).text).not.toContain("900,00");
  });

  it("shows a Starter no signal on a market that the plan keeps closed", async () => {
    const member = await newHolder();
    await rows(
      site,
      "insert into watchlist select ?, value, 0 from json_each(?)",
      member.id,
      '["A","B","C","D","E"]',
    );
    expect((await member.browser.get("/dashboard")).text).not.toContain("Aucun signal en cours");
    await setPlan(member, "starter");
    expect((await member.browser.get("/dashboard")).text).toContain("Aucun signal en cours");
  });

  it("keeps the total, and no market, without a plan", async () => {
    const member = await newHolder();
    await setPlan(member, null);
    const page = await member.browser.get("/dashboard");
    expect(page.status).toBe(200);
    expect(page.text).toMatch(/900,00 \$.*Choisir une offre/);
    expect(page.html).not.toContain("ETH-USD");
  });
});

describe("the brief by email", () => {
  const subscribe = (member, hour = "8") =>
    send(member, "/dashboard/settings/brief", "subscribe-brief", { hour });
  const dueOf = async ({ id }) =>
    (await rows(site, "select due_at_ms from brief_subscriptions where user_id = ?", id))[0]
      .due_at_ms as number;
  const queued = async ({ id }) =>
    (
      await rows(
        site,
        "select 1 from outbox where letter ->> 'kind' = 'brief' and letter ->> 'userId' = ?",
        id,
      )
    ).length;
  const runAt = async (nowMs) => sendDueBriefs({ ...(await site.system()), nowMs }, {});
  const makeDue = ({ id }) =>
    rows(site, "update brief_subscriptions set due_at_ms = 1 where user_id = ?", id);

  it("says nothing of what is held, and stops in one click", async () => {
    const member = await newHolder();
    await subscribe(member);
    await makeDue(member);
    await site.runCron();
    const { text } = await site.waitForMail(member.email, /Votre point du/);
    expect(text).toMatch(/BTC-USD : -20,00\s%.*1\spoint de vigilance/s);
    expect(text.replace(/http\S+/g, "")).not.toMatch(/900|66,7|5\sBTC/);

    const link = /http\S+unsubscribe\S+/.exec(text)[0];
    const click = (url) =>
      new Visitor(site).post(
        url,
        { "List-Unsubscribe": "One-Click" },
        { headers: { origin: null } },
      );
    await new Visitor(site).get(link);
    expect((await click(`${link}x`)).status).toBe(400);
    expect(await dueOf(member)).not.toBeNull();
    expect((await click(link)).status).toBe(200);
    expect(await dueOf(member)).toBeNull();
  });

  it("leaves once a day, however the job runs and the hour changes", async () => {
    const member = await newMember();
    await subscribe(member);
    const dueMs = await dueOf(member);
    await runAt(dueMs - 1);
    expect(await queued(member)).toBe(0);
    await Promise.all([runAt(dueMs), runAt(dueMs), runAt(dueMs + 1)]);
    await subscribe(member, "9");
    await makeDue(member);
    await runAt(dueMs + HOUR_MS);
    expect(await queued(member)).toBe(1);
    await runAt(dueMs + 5 * DAY_MS);
    await runAt(dueMs + 5 * DAY_MS + 3 * HOUR_MS);
    expect(await queued(member)).toBe(2);
  });

  it("follows the time zone, and refuses an hour that is none", async () => {
    const member = await newMember();
    await subscribe(member);
    await send(member, "/dashboard/settings", "preferences", { time_zone: "America/Martinique" });
    expect((await dueOf(member)) % DAY_MS).toBe(12 * HOUR_MS);
    const refused = await member.browser.post("/dashboard/settings/brief", {
      intent: "subscribe-brief",
      hour: "24",
    });
    expect(refused.status).toBe(400);
  });

  it("passes over a suspended member and one without a plan", async () => {
    const members = [await newMember(), await newMember(), await newMember()];
    for (const member of members) await subscribe(member);
    await rows(site, "update users set suspended_at_ms = 1 where id = ?", members[0].id);
    await setPlan(members[1], null);
    await runAt(Date.now() + 2 * DAY_MS);
    expect(await Promise.all(members.map(queued))).toEqual([0, 0, 1]);
  });
});

describe("the history", () => {
  const ask = (member, question) => send(member, "/dashboard", "ask-agent", { question });
  const titles = (page) =>
    page.dom.querySelectorAll("main li a[href*=ai-agent]").map((link) => link.text);

  it("is searched, renamed, exported and deleted, by its owner alone and without a plan", async () => {
    const [member, other] = [await newMember(), await newMember()];
    await ask(other, "Quel est le prix du BTC cet été ?");
    await ask(member, "Quel est le prix du BTC cet été ?");
    await ask(member, "Prix ETH");
    await setPlan(member, null);
    const find = async (search) =>
      titles(await member.browser.get(`${HISTORY}?${new URLSearchParams({ search })}`));
    expect(await find("ETE btc")).toEqual(["Quel est le prix du BTC cet été ?"]);
    expect(await find("éthereum")).toEqual(["Prix ETH"]);
    expect(await find("%_")).toEqual([]);

    const renamed = await send(member, HISTORY, "rename-conversation", { title: "<b>Idée</b>" });
    expect(renamed.roundTrips).toBe(2);
    expect(await find("idee")).toEqual(["<b>Idée</b>"]);
    expect((await send(member, HISTORY, "rename-conversation", { title: " " })).text).toContain(
      "Donnez un titre",
    );

    const file = renamed.dom.querySelector("a[href$=.txt]").getAttribute("href");
    expect((await member.browser.get(file)).html).toMatch(
      /Prix ETH.*Chiffres et sources.*10,00.*3 janv\. 2024/s,
    );
    expect((await other.browser.get(file)).status).toBe(404);
    for (const intent of ["rename-conversation", "delete-conversation"]) {
      const tried = await other.browser.post(HISTORY, {
        intent,
        id: file.split("/")[3],
        title: "x",
      });
      expect(tried.text).toContain("n'existe pas");
    }
    expect(titles(await send(member, HISTORY, "delete-conversation"))).toHaveLength(1);
    expect((await send(member, HISTORY, "delete-conversations")).text).toContain(
      "Aucune conversation",
    );
    expect(await rows(site, "select user_id from turns")).toEqual([{ user_id: other.id }]);
  });

  it("keeps an old answer's price, and shows the move since", async () => {
    const member = await newMember();
    const answered = await ask(member, "Prix ETH");
    expect(answered.text).not.toContain("Depuis cette réponse");
    await storeSeries(site, "ETH-USD", dailyCandles([10, 10, 12]));
    const later = await member.browser.get(answered.path);
    expect(later.text).toContain("Depuis cette réponse ETH-USD +20,00 %, de 10,00 $ à 12,00 $");
    expect(later.roundTrips).toBe(2);
  });
});

describe("the monthly report", () => {
  it("gives a past month on the page and as CSV, with alerts whose log is gone", async () => {
    const member = await newHolder("enterprise");
    const { id, browser } = member;
    const atMs = Date.UTC(2024, 1, 10);
    for (const day of [0, 1, 2, 25]) {
      await rows(
        site,
        "insert into alert_firings values (?, ?, 'a', ?, 0, 'BTC', '', '', '', false, ?)",
        `f${day}`,
        id,
        day,
        atMs + day * DAY_MS,
      );
    }
    const system = await site.system();
    for (const day of [0, 1])
      await commit(system, purgeAlertLog(system, atMs + day * DAY_MS).alertFiring);
    await rows(
      site,
      `insert into bots (id, user_id, name, symbol, timeframe, is_simulated, origin, recipe, mode, capital, status, state, curve, created_at_ms)
      values ('b', ?, 'Robot', 'BTC-USD', '1d', false, '{}', '{}', '', 1, 'finished', '{}', '[]', 0)`,
      id,
    );
    for (const [day, profit] of [
      [0, 30],
      [1, -5],
      [25, 999],
    ]) {
      const event = JSON.stringify({
        kind: "exited",
        trade: { profit, exitTimeMs: atMs + day * DAY_MS },
      });
      await rows(site, "insert into bot_events values (null, 'b', 0, true, ?)", event);
    }

    const page = await browser.get(FEBRUARY);
    expect(page.roundTrips).toBe(2);
    expect(page.text).toMatch(
      /début 700,00 \$.*fin 1 050,00 \$ Rendement \+50,00 % Bitcoin, mêmes jours \+50,00 %.*Gain réalisé \+100,00 \$/,
    );
    expect(page.text).toMatch(
      /1 opération ce.*1 cession en 2024.*2 trades, 1 gagnant \+25,00 \$.*3 déclenchements/,
    );
    expect((await browser.get("/dashboard/reports?month=2024-01")).text).toContain(
      "0 cession en 2024",
    );
    const { html } = await browser.get("/dashboard/reports/2024-02/export.csv");
    expect(html).toMatch(
      /Valeur à la fin;1050.*Vente;'=Kraken;2;BTC;300;USD.*Robot;BTC-USD;2;1;25.*BTC;3/s,
    );

    expect((await browser.get("/dashboard/reports?month=2999-01")).text).toContain("pas terminé");
    expect((await browser.get("/dashboard/reports?month=mars")).text).toContain("comme 2025-07");
    await setPlan(member, "pro");
    expect((await browser.get(FEBRUARY)).text).toContain("demande au moins l'offre Enterprise");
  });

  it("is announced once a month, to Enterprise alone", async () => {
    const members = [await newMember("enterprise"), await newMember()];
    const run = async (month) =>
      announceReports({ ...(await site.system()), nowMs: Date.UTC(2090, month) }, {});
    await Promise.all([run(1), run(1)]);
    await run(1);
    await run(2);
    const told = ({ id }) =>
      rows(site, "select path from notifications where user_id = ? and path like '%reports%'", id);
    expect((await told(members[0])).map(({ path }) => path.slice(-7))).toEqual([
      "2090-01",
      "2090-02",
    ]);
    expect(await told(members[1])).toEqual([]);
  });
});

describe("branding", () => {
  const PAGE = "/dashboard/settings/branding";
  const PNG = readFileSync("public/apple-touch-icon.png");
  const save = (member, fields = {}) =>
    send(member, PAGE, "save-branding", { name: "Cabinet <Nord>", colour: "#FFCC00", ...fields });
  const logo = (...parts) => new File(parts, "logo.png", { type: "image/png" });

  it("dresses the dashboard and the reports, and sleeps after a downgrade", async () => {
    const member = await newMember("enterprise");
    const { browser } = member;
    await save(member, { logo: logo(PNG) });
    await save(member);
    for (const path of [FEBRUARY, "/dashboard/tax/report"]) {
      const { dom, roundTrips } = await browser.get(path);
      expect(dom.querySelector("[data-letterhead]").text).toBe("Cabinet <Nord>");
      expect(dom.querySelector("title").text).toContain("Cabinet <Nord>");
      expect(roundTrips).toBe(2);
    }
    const { dom } = await browser.get("/dashboard");
    const sheet = await browser.get(
      dom.querySelector("link[href$=theme.css]").getAttribute("href"),
    );
    expect(sheet.html).toContain("--color-accent: #ffcc00");
    expect(sheet.headers.get("cache-control")).toMatch(/private.*immutable/);
    const source = dom.querySelector("nav img").getAttribute("src");
    expect((await browser.get(source)).headers.get("content-type")).toBe("image/png");
    expect((await (await newMember()).browser.get(source)).status).toBe(404);

    await setPlan(member, "pro");
    expect((await browser.get("/dashboard")).html).not.toMatch(/Nord|theme\.css/);
    expect(
      (await browser.post(PAGE, { intent: "save-branding", name: "x", colour: "#000000" })).status,
    ).toBeGreaterThan(399);
    await setPlan(member, "enterprise");
    expect((await browser.get("/dashboard")).text).toContain("Cabinet <Nord>");
    expect((await save(member, { drops_logo: true })).dom.querySelector("nav img")).toBeNull();
    expect((await send(member, PAGE, "remove-branding")).text).not.toContain("Nord");
  });

  it("refuses what is not a small raster image or a colour, and keeps the name", async () => {
    const member = await newMember("enterprise");
    const wide = Buffer.from(PNG);
    wide.writeUInt32BE(5000, 16);
    for (const [fields, message] of [
      [{ logo: logo('<svg xmlns="http://www.w3.org/2000/svg"/>') }, "n'est pas une image"],
      [{ logo: logo(PNG.subarray(0, 12)) }, "n'est pas une image"],
      [{ logo: logo(PNG, new Uint8Array(400_000)) }, "Ce logo pèse"],
      [{ logo: logo(wide) }, "Ce logo mesure 5000"],
      [{ colour: "red;}" }, "Une couleur s'écrit"],
    ]) {
      const page = await save(member, fields);
      expect(page.text).toContain(message);
      expect(page.dom.querySelector("input[name=name]").getAttribute("value")).toBe(
        "Cabinet <Nord>",
      );
    }
    expect(await rows(site, "select 1 from brandings where user_id = ?", member.id)).toEqual([]);
  });
});
