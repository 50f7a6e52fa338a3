import { describe, expect, it } from "vitest";
import { HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { warnOfLateFeeds } from "~/services/alerts/warn-late-feeds.server";
import { register, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { bell, createAlert, nextCloseMs, storeCloses, systemAt, tick } from "./scene";

describe("on a simulated market", () => {
  const site = useSite();
  const symbol = "BTC-USDT";
  const source = "simulation";

  it("warns once for each episode of late prices or candles", async () => {
    const member = await register(site);
    await storeCloses(site, symbol, [100, 100], { source });
    await createAlert(member, "price", { target: symbol, level: "200" });
    const list = async () => (await member.browser.get("/dashboard/alerts")).text;
    expect(await list()).toContain("Données en retard pour 1 alerte");
    await tick(site, { symbol, last: 100 }, { source });
    expect(await list()).not.toContain("Données en retard");

    const startMs = nextCloseMs();
    async function noticesAt(minutes: number, { isTicking = false } = {}) {
      const atMs = startMs + minutes * MINUTE_MS;
      if (isTicking) await tick(site, { symbol, last: 100, atMs }, { source });
      const ctx = await systemAt(site, atMs);
      await Promise.all([warnOfLateFeeds(ctx, {}), warnOfLateFeeds(ctx, {})]);
      return (await bell(site, member)).length;
    }
    expect(await noticesAt(0, { isTicking: true })).toBe(0);
    expect(await noticesAt(10)).toBe(1);
    expect(await noticesAt(20)).toBe(1);
    expect(await noticesAt(30, { isTicking: true })).toBe(1);
    expect(await noticesAt(40)).toBe(2);

    expect((await createAlert(member, "news", { target: "watchlist" })).text).toContain(
      "Aucun marché en favori",
    );
    await rows(site, "delete from alerts where topic = 'news'");
    await rows(site, "insert or ignore into watchlist values (?, 'BTC', 0)", member.id);
    await createAlert(member, "move", { target: "watchlist" });
    await createAlert(member, "signal", { target: symbol });
    await storeCloses(site, symbol, [100], { source, endMs: startMs + HOUR_MS });
    expect(await noticesAt(130)).toBe(2);
    expect(await noticesAt(140)).toBe(3);
    expect((await bell(site, member)).at(-1)).toBe("Données en retard pour 2 alertes");
  });
});

describe("with the real ticker", () => {
  const site = useSite({ markets: ["BTC-USDT"] });

  it("mails a price alert with no page open, labelled as simulated", async () => {
    const member = await register(site);
    await createAlert(member, "price", { target: "BTC-USDT", level: "99 000 000" });
    // Rather than wait for the simulation to wander there.
    await rows(site, "update alerts set wake_above = 1, rule = json_set(rule, '$.level', 1)");
    await site.runCron();
    await expect
      .poll(() => bell(site, member), { timeout: 60_000 })
      .toContainEqual(expect.stringContaining("a franchi"));
    await site.waitForMail(member.email, /^Marché simulé · BTC-USDT a franchi/);
  }, 120_000);
});

describe("on history alone", () => {
  const site = useSite();

  it("says that nothing can fire, and sends no notice", async () => {
    const member = await register(site);
    await storeCloses(site, "BTC-USD", [100, 100], { source: "csv-file" });
    const page = await createAlert(member, "price", { target: "BTC-USD", level: "200" });
    expect(page.text).toContain("aucune alerte de marché ne peut se déclencher");
    await warnOfLateFeeds(await systemAt(site, nextCloseMs()), {});
    expect(await bell(site, member)).toEqual([]);
  });

  it("says that Telegram has no bot", async () => {
    const { browser } = await register(site);
    const page = await browser.get("/dashboard/alerts/channels");
    expect(page.text).toContain("n'a pas configuré de bot Telegram");
    expect(page.html).not.toContain("invite-telegram");
  });
});
