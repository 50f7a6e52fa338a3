import { beforeEach, describe, expect, it } from "vitest";
import { MAX_ALERTS } from "~/domain/alerts/alert";
import { MINUTE_MS } from "~/domain/durations";
import { selectCandidates } from "~/services/alerts/firing/candidates.server";
import { isTripped } from "~/services/alerts/firing/check-prices.server";
import { type Account, registerAs, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { bell, createAlert, storeCloses, tick } from "./scene";

const site = useSite();
let member: Account;
let symbol: string;
let count = 0;

beforeEach(async () => {
  member ??= await registerAs(site, "user");
  await rows(site, "delete from alerts");
  await rows(site, "delete from notifications where title not like 'Votre essai%'");
  await rows(site, "update entitlements set ends_at_ms = ?", 2 * Date.now());
  symbol = `COIN${++count}-USD`;
  await storeCloses(site, symbol, [1000, 1000]);
});

const create = (fields = {}) =>
  createAlert(member, "price", { target: symbol, level: "1 100,5", email: false, ...fields });
const list = () => member.browser.get("/dashboard/alerts");
const press = async (form: string) => member.browser.submit(await list(), form);

describe("a price alert", () => {
  it("is made from the market's page, and fires on a spike between two jobs", async () => {
    const market = await member.browser.get(`/dashboard/markets/${symbol}`);
    const link = market.dom.querySelector('a[href*="alerts/new"]')?.getAttribute("href") ?? "";
    const form = await member.browser.get(link);
    const fields = { level: "1 100,5", alert_name: "<b>Cassure</b>" };
    const page = await member.browser.submit(form, "create-alert", fields);
    expect(page.text).toContain("Le prix passe au-dessus de 1 100,50 $");
    expect(page.text).toContain("<b>Cassure</b>");
    expect([form.roundTrips, page.roundTrips]).toEqual([2, 2]);

    await tick(site, { symbol, last: 1000, high: 1100 });
    expect(await bell(site, member)).toEqual([]);
    await tick(site, { symbol, last: 1000, high: 1120 });
    expect(await bell(site, member)).toEqual([`${symbol} a franchi 1 100,50 $ à la hausse`]);
    expect((await list()).text).toContain("Déclenchée");

    await site.runCron();
    const mail = await site.waitForMail(member.email, /a franchi/);
    expect(mail.text).toMatch(/a touché 1\s120,00\s\$\. Alerte «\s<b>Cassure<\/b>\s»/);
    expect(mail.html).not.toContain("<b>");
  });

  it("fires once when its job runs five times at once, and again later", async () => {
    await create({ way: "down", level: "900", repeat: "15min", email: true });
    const move = { symbol, last: 890, atMs: Date.now() };
    await Promise.all(Array.from({ length: 5 }, () => tick(site, move)));
    await tick(site, move);
    expect(await bell(site, member)).toHaveLength(1);
    const own =
      "select 1 from alert_messages join alert_firings f on f.id = firing_id where subject = ?";
    expect(await rows(site, own, symbol)).toHaveLength(1);
  });

  it("ignores prices from before it was made, and ticks that come too late", async () => {
    const beforeMs = Date.now() - 1;
    await create();
    await tick(site, { symbol, last: 1200, atMs: beforeMs });
    await tick(site, { symbol, last: 1000, high: 1200, fromMs: beforeMs });
    await tick(site, { symbol, last: 1200 }, { nowMs: Date.now() + 16 * MINUTE_MS });
    expect(await bell(site, member)).toEqual([]);
    await tick(site, { symbol, last: 1100.5, fromMs: beforeMs });
    expect(await bell(site, member)).toHaveLength(1);
  });

  it("repeats only on a new crossing after its cooldown", async () => {
    await create({ repeat: "15min" });
    const startMs = Date.now();
    const firingsAfter = async (minutes: number, last: number) => {
      await tick(site, { symbol, last, atMs: startMs + minutes * MINUTE_MS });
      return (await bell(site, member)).length;
    };
    expect(await firingsAfter(0, 1200)).toBe(1);
    expect(await firingsAfter(5, 1000)).toBe(1);
    expect(await firingsAfter(6, 1200)).toBe(1);
    expect(await firingsAfter(20, 1200)).toBe(1);
    expect(await firingsAfter(21, 1000)).toBe(1);
    expect(await firingsAfter(22, 1200)).toBe(2);
  });

  it("sleeps while paused, and does not fire on a level passed meanwhile", async () => {
    await create();
    expect((await press("pause-alert")).text).toContain("En pause");
    await tick(site, { symbol, last: 1200 });
    await press("resume-alert");
    await tick(site, { symbol, last: 1200 });
    expect(await bell(site, member)).toEqual([]);
    await tick(site, { symbol, last: 1150, low: 1050 });
    expect(await bell(site, member)).toHaveLength(1);
    expect((await press("delete-alert")).text).toContain("Aucune alerte");
  });

  it("stops with the plan, says so, and does not fire for the past on renewal", async () => {
    await create();
    await rows(site, "update entitlements set ends_at_ms = 1");
    await tick(site, { symbol, last: 1200 });
    expect((await list()).text).toContain("Vos alertes sont suspendues");
    const refused = await member.browser.get("/dashboard/alerts/new");
    expect(refused.text).toContain("Une offre est nécessaire");
    await rows(site, "update entitlements set ends_at_ms = ?", 2 * Date.now());
    await tick(site, { symbol, last: 1200 });
    expect(await bell(site, member)).toEqual([]);
    await tick(site, { symbol, last: 1000 });
    await tick(site, { symbol, last: 1200 });
    expect(await bell(site, member)).toHaveLength(1);
  });

  it("is found through an index, without reading the others", async () => {
    const ctx = await site.system();
    const move = { symbol, last: 1, high: 1, low: 1, fromMs: 0, atMs: 0 };
    const query = selectCandidates(ctx, isTripped([move])) as unknown as {
      toSQL(): { sql: string; params: string[] };
    };
    const { sql, params } = query.toSQL();
    const plan = (await rows(site, `explain query plan ${sql}`, ...params)).map(
      (row) => row.detail,
    );
    expect(plan.join()).toContain("alerts_waking_above (target=? AND wake_above");
    expect(plan.join()).toContain("alerts_waking_below (target=? AND wake_below");
    expect(plan.filter((step) => /^SCAN (?!json_each)/.test(String(step)))).toEqual([]);
  });
});

describe("the form", () => {
  it.each([
    [{ level: "999" }, "Ce seuil est déjà atteint : le dernier prix est de 1 000,00 $"],
    [{ level: "1 001", way: "down" }, "Choisissez un seuil plus bas"],
    [{ level: "beaucoup" }, "Saisissez un prix supérieur à zéro"],
    [{ level: "-5" }, "Saisissez un prix supérieur à zéro"],
    [{ target: "watchlist" }, "Choisissez l'un des marchés proposés"],
  ])("refuses %o and keeps what was typed", async (fields, message) => {
    const page = await create({ alert_name: "Mon seuil", ...fields });
    expect(page.text).toContain(message);
    expect(page.html).toContain('value="Mon seuil"');
    expect(await rows(site, "select * from alerts")).toEqual([]);
  });

  it("compares the level with the last tick, when that is newer than the last close", async () => {
    await tick(site, { symbol, last: 1300 });
    expect((await create()).text).toContain("le dernier prix est de 1 300,00 $");
  });

  it("stops at the cap, and all of those alerts can fire on one tick", async () => {
    const fields = { kind: "price", target: symbol, way: "up", repeat: "once" };
    for (let i = 0; i < MAX_ALERTS; i++) {
      const level = 1100 + i;
      await member.browser.post("/dashboard/alerts/new", { ...fields, level }, { follow: false });
    }
    expect((await create()).text).toContain(`Vous avez déjà ${MAX_ALERTS} alertes`);
    await tick(site, { symbol, last: 2000 });
    expect(await bell(site, member)).toHaveLength(MAX_ALERTS);
  }, 120_000);

  it("leaves another member's alert alone", async () => {
    await create();
    const [alert] = await rows(site, "select * from alerts");
    const { browser } = await registerAs(site, "admin");
    for (const intent of ["pause-alert", "resume-alert", "delete-alert"]) {
      const page = await browser.post("/dashboard/alerts", { intent, alert_id: String(alert?.id) });
      expect(page.text).toContain("Cette alerte n'existe pas");
      expect(page.text).toContain("Aucune alerte");
    }
    expect(await rows(site, "select * from alerts")).toEqual([alert]);
  });
});
