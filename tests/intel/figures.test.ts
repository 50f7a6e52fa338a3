import { beforeAll, describe, expect, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import { moodOf } from "~/domain/intel/fear-greed";
import { mentionPace } from "~/domain/intel/mentions";
import { registerAs, rows } from "../support/accounts";
import { FakeMastodon, FakeOutlet } from "../support/fakes/intel";
import { FakeKraken } from "../support/fakes/kraken";
import { hasSharedData, readSharedData } from "../support/shared-data";
import { useSite } from "../support/site";
import type { Visitor } from "../support/visitor";
import { poll, TRACKER, textOf } from "./steps";

const [kraken, mastodon] = [new FakeKraken(), new FakeMastodon()];
const index = new FakeOutlet("api.alternative.me");
const env = { KRAKEN_CALLS_PER_MINUTE: "6000" };
const site = useSite({ isLive: true, env, fakes: [kraken, mastodon, index] });
let browser: Visitor;

beforeAll(async () => {
  ({ browser } = await registerAs(site, "admin"));
});

const card = async (id) => textOf(await browser.get(TRACKER), id);
const itIfRecorded = it.skipIf(!hasSharedData);

describe("large trades", () => {
  function serveBitcoin(result) {
    kraken.on("Trades", (query) =>
      query.get("pair") === "XBTUSD" ? result : { X: [], last: "0" },
    );
    return poll(site, "kraken-trades");
  }

  it("join the fills of one order, and count once", async () => {
    const now = Math.floor(Date.now() / 1000);
    const fills = [
      ["80000.0", "0.75", now - 5, "s", "m", "", 1],
      ["79000.0", "0.75", now - 5, "s", "m", "", 2],
      ["79000.0", "1.00", now - 5, "b", "l", "", 3],
      ["79000.0", "1.00", now - 4, "b", "l", "", 4],
    ];
    expect((await serveBitcoin({ XXBTZUSD: fills, last: "4" })).scan_found).toBe(1);
    expect(await card("#transactions")).toMatch(/Vente BTC 119,3 k \$ Kraken.* à 79 500,00 \$/);
    expect((await serveBitcoin({ XXBTZUSD: fills, last: "4" })).scan_found).toBe(0);
  });

  itIfRecorded.each(["Trades_XBTUSDT_2025.json", "Trades_old.json"])(
    "are read from %s",
    async (file) => {
      const { result } = JSON.parse(readSharedData("api/kraken", file));
      expect((await serveBitcoin(result)).failure).toBeNull();
    },
  );

  it.each([
    ["EService:Unavailable", "unavailable"],
    ["EQuery:Unknown asset pair", "refused"],
    ["EGeneral:Too many requests", "rate-limited"],
  ])("stay on the page under a warning after %s", async (error, problem) => {
    kraken.failNext(error);
    expect((await poll(site, "kraken-trades")).failure).toMatchObject({ problem });
    expect(await card("#transactions")).toMatch(/En échec.*Vente BTC/);
  });
});

describe("mentions", () => {
  it("are compared with their own average, whatever the hour", () => {
    const days = (...uses) => uses.map((count, day) => ({ dayMs: day * DAY_MS, uses: count }));
    expect(mentionPace(days(90, 110, 100, 200, 50), 4.25 * DAY_MS)).toEqual({
      perDay: 200,
      usualPerDay: 100,
      ratio: 2,
    });
    expect(mentionPace(days(1, 0, 1, 9, 9), 4.25 * DAY_MS).ratio).toBeNull();
    expect(mentionPace(days(100, 100), 1.5 * DAY_MS).usualPerDay).toBeNull();
  });

  it("come from Mastodon, even where it closes its timelines", async () => {
    mastodon.uses = { solana: [0, 0, 40, 40, 40, 40, 40] };
    mastodon.timeline = () => Response.json({ error: "Authentication required" }, { status: 401 });
    expect((await poll(site, "mastodon")).failure).toBeNull();
    expect(await card("#mentions")).toMatch(/SOL 0 × 0,0 moy. 40.*Mastodon/);
  });

  itIfRecorded("are dated by a recorded timeline", async () => {
    mastodon.timeline = () =>
      new Response(readSharedData("api/mastodon/mastodon_tag_timeline.json"));
    await poll(site, "mastodon");
    expect(await rows(site, "select distinct last_post_at_ms as at from social_mentions")).toEqual([
      { at: Date.parse("2026-08-01T13:55:55.867Z") },
    ]);
  });

  it("say when Mastodon limits us", async () => {
    mastodon.outage = () => Response.json({ error: "Too many requests" }, { status: 429 });
    await poll(site, "mastodon");
    expect(await card("#sources")).toContain("demande de ralentir (HTTP 429)");
  });
});

describe("Fear & Greed", () => {
  function serve(answer) {
    index.pages.set("/fng/", typeof answer === "string" ? answer : JSON.stringify(answer));
    return poll(site, "fear-greed");
  }
  const timestamp = String(Math.floor(Date.now() / DAY_MS) * 86_400);

  it("has its credit beside the figure, and no figure for a day it lacks", async () => {
    await serve({ data: [{ value: "72", timestamp }] });
    expect(await card("#fear-greed")).toMatch(
      /72 \/ 100 Avidité Source : alternative.me.*La veille —/,
    );
  });

  it.each([{ data: [{ value: "720", timestamp }] }, { data: [], metadata: { error: "x" } }])(
    "refuses %j",
    async (answer) => expect((await serve(answer)).failure).toMatchObject({ problem: "malformed" }),
  );

  itIfRecorded("reads a recorded answer, and names 3,044 days as its publisher does", async () => {
    await serve(String(readSharedData("api/feargreed/fng_limit1.json")));
    expect(await rows(site, "select value from fear_greed where day_ms = 1795651200000")).toEqual([
      { value: 11 },
    ]);
    const days = JSON.parse(readSharedData("api/feargreed/fng_history_data_array.json"));
    expect(days.map(({ value }) => moodOf(Number(value)))).toEqual(
      days.map((day) => day.value_classification.toLowerCase().replace(" ", "-")),
    );
  });
});
