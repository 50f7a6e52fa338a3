import { describe, expect, it } from "vitest";
import { chooseMarkets } from "~/domain/feeds/listing";
import { findOutages } from "~/domain/markets/providers";
import { selectHealth } from "~/services/providers/health.server";
import { DAY, HOUR, MINUTE, START, startWorld } from "./world";

const COINS = Array.from({ length: 260 }, (_, index) => `C${index}-USD`);
/** No time for candles. */
const LIST_ONLY = 0;

describe("the followed markets", () => {
  it("are the 247 most traded dollar pairs, without currencies or stablecoins", async () => {
    const others = ["USDT-USD", "EUR-USD", "BTC-EUR", "ETH-BTC"];
    const world = await startWorld([...others, "BTC-USD", "DOGE-USD", ...COINS]);
    await world.run(START, LIST_ONLY);
    expect(await world.followed()).toEqual(["BTC-USD", "DOGE-USD", ...COINS.slice(0, 245)]);
  });

  it("stay when volumes change, and a delisted one gives its place to the next", async () => {
    const world = await startWorld(COINS);
    await world.run(START, LIST_ONLY);
    world.kraken.symbols = COINS.slice(1).reverse();
    await world.run(START + DAY, LIST_ONLY);
    expect(await world.followed()).toEqual(["C259-USD", ...COINS.slice(1, 247).reverse()]);
  });

  it("survive an answer that lacks most pairs", async () => {
    const world = await startWorld(COINS);
    await world.run(START, LIST_ONLY);
    world.kraken.symbols = COINS.slice(0, 20);
    await world.run(START + DAY, LIST_ONLY);
    expect(await world.followed()).toEqual(COINS.slice(0, 247));
  });

  it("keep their candles once delisted, and hold up no other", async () => {
    const world = await startWorld(["OLD-USD", "BTC-USD"], { ageDays: 2 });
    await world.run(START + MINUTE);
    world.kraken.symbols = world.coinbase.symbols = ["BTC-USD"];
    await world.run(START + HOUR + 10 * MINUTE);
    await world.run(START + HOUR + 12 * MINUTE);
    expect((await world.candles("1h")).at(-1)?.openTimeMs).toBe(START);
    expect(findOutages(await selectHealth(world.ctx, ["kraken"]))).toEqual([]);
    await world.run(START + DAY + 10 * MINUTE);
    expect(await world.followed()).toEqual(["BTC-USD"]);
    expect(await world.candles("1h", "OLD-USD")).toHaveLength(2 * 24 + 9);
  });

  it("take in neither an unknown stablecoin nor a pair closed to orders, but keep one", () => {
    const offer = (base, isOpen, high) => ({
      ...{ symbol: `${base}-USD`, base, quote: "USD", krakenPair: base, isOpen },
      day: { turnover: 1, high, low: 0.999 },
    });
    const offers = [offer("PEG", true, 1.001), offer("NEW", false, 2), offer("OLD", false, 2)];
    const chosen = chooseMarkets([...offers, offer("SUI", true, 1.04)], new Set(["OLD-USD"]));
    expect(chosen.map(({ base }) => base)).toEqual(["OLD", "SUI"]);
  });
});

describe("euro rates", () => {
  it("come whole at first and after a long outage, else from the short file, hourly", async () => {
    const world = await startWorld();
    await world.run(START, LIST_ONLY);
    world.ecb.rates["2026-03-10"] = 1.1;
    await world.run(START + 30 * MINUTE, LIST_ONLY);
    await world.run(START + HOUR, LIST_ONLY);
    expect(await world.query("select day_ms, usd_per_eur from euro_rates")).toEqual([
      { day_ms: Date.UTC(2026, 2, 6), usd_per_eur: 1.08 },
      { day_ms: Date.UTC(2026, 2, 9), usd_per_eur: 1.09 },
      { day_ms: Date.UTC(2026, 2, 10), usd_per_eur: 1.1 },
    ]);
    await world.run(START + 100 * DAY, LIST_ONLY);
    expect(world.ecb.requests.map((file) => file.includes("90d"))).toEqual([false, true, false]);
  });

  it("are not taken from an error page, which holds up no market", async () => {
    const world = await startWorld();
    world.ecb.handle = () => new Response("<html>Maintenance</html>");
    await world.run(START + MINUTE);
    expect(await world.query("select problem from providers where name = 'ecb'")).toEqual([
      { problem: "malformed" },
    ]);
    expect(await world.candles("1h")).not.toEqual([]);
  });
});
