import { beforeEach, describe, expect, it } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { checkEventAlerts } from "~/services/alerts/firing/check-events.server";
import { storeNews } from "~/services/intel/store-news.server";
import { purgeExpired } from "~/services/jobs/purge.server";
import { SLICE_ROWS } from "~/services/slices";
import { type Account, registerAs, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { bell, createAlert, nextCloseMs, storeCloses, systemAt } from "./scene";

const site = useSite();
const CALM = Array.from({ length: 30 }, (_, i) => (i < 25 && i % 2 ? 101 : 100));
let member: Account;
let symbol: string;
let closeMs: number;
let count = 0;

beforeEach(async () => {
  member ??= await registerAs(site, "user");
  for (const table of ["alerts", "alert_events"]) await rows(site, `delete from ${table}`);
  await rows(site, "delete from notifications where title not like 'Votre essai%'");
  symbol = `COIN${++count}-USD`;
  closeMs = nextCloseMs();
  await storeCloses(site, symbol, CALM, { endMs: closeMs - 2 * HOUR_MS });
});

async function create(kind: string, fields = {}) {
  const page = await createAlert(member, kind, { target: symbol, email: false, ...fields });
  expect(page.text).toContain("Alerte créée");
}

const check = async (nowMs = closeMs + MINUTE_MS) =>
  checkEventAlerts(await systemAt(site, nowMs), {});

describe("a closed candle", () => {
  it("fires the move, indicator and pattern alerts that it meets, and no other", async () => {
    await create("move", { percent: "7,5", window: "4h" });
    await create("move", { percent: "7,5", way: "down" });
    await create("indicator", { indicator: "sma", period: "20" });
    await create("indicator", { indicator: "rsi", threshold: "70", period: "" });
    await create("indicator", { indicator: "macd", way: "down" });
    await create("pattern", { pattern: "CDLMARUBOZU", direction: "bullish" });
    await create("pattern", { pattern: "CDLMARUBOZU", direction: "bearish" });
    await storeCloses(site, symbol, [100, 108], { endMs: closeMs });
    await Promise.all([check(), check(), check()]);

    expect((await bell(site, member)).sort()).toEqual([
      `${symbol} : +8,00 % en 4 heures`,
      expect.stringMatching(/Marubozu \(haussier\)/),
      `${symbol} : la clôture passe au-dessus de sa moyenne simple à 20 bougies (1 heure)`,
      `${symbol} : le RSI 14 passe au-dessus de 70 (1 heure)`,
    ]);
    expect(await rows(site, "select * from alert_events")).toEqual([]);
  });

  it("fires once when the job dies before it has deleted the event", async () => {
    await create("move", { repeat: "15min" });
    await storeCloses(site, symbol, [100, 110], { endMs: closeMs });
    await rows(
      site,
      "create trigger dies before delete on alert_events begin select raise(fail, 'killed'); end",
    );
    await expect(check()).rejects.toThrow();
    await rows(site, "drop trigger dies");
    expect(await bell(site, member)).toHaveLength(1);
    await check();
    expect(await bell(site, member)).toHaveLength(1);
  });

  it.each([
    ["closed before the alert was made", [100, 110], -2, {}, 1],
    ["was caught up with", [100, 110, 110, 90, 90], 3, {}, 1],
    ["arrived hours late", [100, 110], 0, { lateMs: 2 * HOUR_MS }, 1],
    ["waited hours for its job", [100, 110], 0, {}, 120],
    ["comes from a file", [100, 110], 0, { source: "csv-file" }, 1],
  ] as const)("fires nothing when it %s", async (_, closes, hours, options, waitMinutes) => {
    await create("move", { window: "1h" });
    const endMs = closeMs + hours * HOUR_MS;
    await storeCloses(site, symbol, [...closes], { endMs, ...options });
    await check(endMs + waitMinutes * MINUTE_MS);
    expect(await bell(site, member)).toEqual([]);
  });

  it("fires a watchlist alert for each watched asset, each with its own cooldown", async () => {
    for (const asset of ["AAA", "BBB"]) {
      await rows(site, "insert into watchlist values (?, ?, 0)", member.id, asset);
    }
    await create("move", { target: "watchlist", window: "1h", repeat: "4h" });
    async function jump(hours: number, symbols: string[]) {
      const endMs = closeMs + hours * HOUR_MS;
      for (const one of symbols) await storeCloses(site, one, [100, 100, 110], { endMs });
      await check(endMs);
      return (await bell(site, member)).map((title) => title.slice(0, 3));
    }
    expect(await jump(0, ["AAA-USD", "AAA-EUR", symbol])).toEqual(["AAA"]);
    expect(await jump(3, ["AAA-USD", "BBB-USD"])).toEqual(["AAA", "BBB"]);
    expect(await jump(4, ["AAA-USD", "BBB-USD"])).toEqual(["AAA", "BBB", "AAA"]);
  });

  it("reaches the alerts that come after the first slice", async () => {
    await create("move", { percent: "50" });
    const columns =
      "user_id, topic, target, repeat, channels, is_urgent, status, armed_at_ms, created_at_ms";
    await rows(
      site,
      `insert into alerts (id, rule, ${columns})
        select 'z' || value, iif(value = ${SLICE_ROWS}, json_set(rule, '$.percent', 5), rule), ${columns}
        from alerts, generate_series(1, ${SLICE_ROWS})`,
    );
    await storeCloses(site, symbol, [100, 110], { endMs: closeMs });
    await check();
    expect(await bell(site, member)).toHaveLength(1);
  });
});

it("fires on fresh news of its asset and impact, and keeps the headline as text", async () => {
  await create("news", { target: `COIN${count}`, min_impact: "high", repeat: "15min" });
  const grave = "Piratage et faillite : <img src=x> la SEC enquête";
  async function publish(minutes: number, title: string, changes = {}) {
    const nowMs = closeMs + minutes * MINUTE_MS;
    const draft = {
      identity: `${minutes}`,
      origin: "webhook",
      sourceName: "Journal",
      title,
    } as const;
    const item = { ...draft, assets: [`COIN${count}`], publishedAtMs: nowMs, ...changes };
    await storeNews(await systemAt(site, nowMs), [item]);
    await check(nowMs);
  }
  await publish(0, "Une conférence à Paris");
  await publish(20, grave, { assets: ["ETH"] });
  await publish(200, grave, { publishedAtMs: closeMs });
  expect(await bell(site, member)).toEqual([]);
  await publish(220, grave);
  await publish(225, grave);
  expect(await bell(site, member)).toEqual([`Actualité : ${grave}`]);
  const log = await member.browser.get("/dashboard/alerts/log");
  expect(log.text).toContain(grave);
  expect(log.roundTrips).toBe(2);
});

it.each([
  ["indicator", { indicator: "rsi", threshold: "120" }, "entre 1 et 99"],
  ["indicator", { indicator: "ema", period: "2,5" }, "un nombre entier de bougies"],
  ["pattern", { pattern: "DOUBLE_TOP", direction: "bullish" }, "n'existe pas dans ce sens"],
  ["move", { percent: "0" }, "entre 0,1 et 1 000"],
  ["move", { target: "all" }, "Choisissez l'un des marchés"],
])("refuses an alert of kind %s with %o", async (kind, fields, message) => {
  expect((await createAlert(member, kind, fields)).text).toContain(message);
  expect(await rows(site, "select * from alerts")).toEqual([]);
});

it("pages the log, and purges it after 30 days", async () => {
  await rows(site, "delete from alert_firings");
  await rows(
    site,
    `with recursive days(n) as (select 0 union all select n + 1 from days where n < 34)
     insert into alert_firings select n, ?, 'a', n, 0, '', 'Jour ' || n || '.', '', '/', 0, ? - n * ?
     from days`,
    member.id,
    Date.now(),
    DAY_MS,
  );
  await rows(
    site,
    `insert into alert_messages (id, firing_id, channel, status, expires_at_ms)
     select id, id, 'discord', 'sent', 0 from alert_firings`,
  );
  await purgeExpired(await site.system(), {});
  const { text } = await member.browser.get("/dashboard/alerts/log?page=2");
  expect(text.match(/Jour \d+/g)).toEqual(["Jour 25", "Jour 26", "Jour 27", "Jour 28", "Jour 29"]);
  expect(text.match(/Discord Envoyé/g)).toHaveLength(5);
});
