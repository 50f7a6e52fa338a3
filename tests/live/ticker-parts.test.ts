import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { candleAt } from "~/domain/candles/series";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { simulateHours } from "~/domain/simulation/simulate";
import { simulateTicks } from "~/domain/simulation/ticks";
import { KrakenFeed } from "~/platform/ticker/kraken-feed.server";
import { MoveReports } from "~/platform/ticker/move-reports.server";

const MINUTE = 60_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

describe("the connection to Kraken", () => {
  class Socket extends EventTarget {
    accept = vi.fn();
    send = vi.fn();
    close = vi.fn();
    say = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
  }

  /** Each `feed()` is the object after an eviction: only its storage is left. */
  function arrange(answer) {
    const kept = new Map();
    const storage = { get: async (key) => kept.get(key), put: async (k, v) => void kept.set(k, v) };
    const fetch = vi.fn(async () => answer());
    const onTicks = vi.fn();
    vi.stubGlobal("fetch", fetch);
    const host = { config: { isLive: true, appUrl: "https://vigie.example" }, storage };
    return { fetch, onTicks, feed: () => new KrakenFeed(["BTC-USD"], onTicks, host) };
  }

  async function beat(durationMs, each) {
    for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += 5000) {
      await each();
      vi.advanceTimersByTime(5000);
    }
  }

  it("is kept by heartbeats, and replaced when they stop", async () => {
    const sockets = [];
    const { fetch, feed } = arrange(() => ({ webSocket: sockets[sockets.push(new Socket()) - 1] }));
    const kraken = feed();
    await beat(2 * MINUTE, () => kraken.keepAlive().then(() => sockets[0].say("{}")));
    expect(fetch).toHaveBeenCalledTimes(1);
    await beat(20_000, () => kraken.keepAlive());
    expect(sockets[0].close).toHaveBeenCalled();
    expect(sockets[1].send.mock.calls[0][0]).toContain('"symbol":["BTC/USD"]');
    expect(kraken.health().failure?.problem).toBe("timeout");
  });

  it("backs off, even when evicted after every attempt", async () => {
    const { fetch, feed } = arrange(() => new Response(null, { status: 503 }));
    await beat(10 * MINUTE, () => feed().keepAlive());
    expect(fetch).toHaveBeenCalledTimes(9);
  });

  it("backs off from an exchange that accepts, then hangs up", async () => {
    const socket = new Socket();
    const { fetch, feed } = arrange(() => ({ webSocket: socket }));
    const kraken = feed();
    await beat(10 * MINUTE, () =>
      kraken.keepAlive().then(() => socket.dispatchEvent(new Event("close"))),
    );
    expect(fetch).toHaveBeenCalledTimes(9);
  });

  it("sits out a ban", async () => {
    const { fetch, feed } = arrange(() => new Response(null, { status: 429 }));
    await beat(10 * MINUTE, () => feed().keepAlive());
    expect(fetch).toHaveBeenCalledTimes(1);
    await feed().keepAlive();
    expect(fetch).toHaveBeenCalledTimes(2);
  });

  it("passes on only sound prices of the markets it asked for", async () => {
    const socket = new Socket();
    const { onTicks, feed } = arrange(() => ({ webSocket: socket }));
    await feed().keepAlive();
    const data = [0, null, "1", 60_000].map((last) => ({ symbol: "BTC/USD", last }));
    socket.say("<html>");
    socket.say(
      JSON.stringify({ channel: "ticker", data: [...data, { symbol: "X/USD", last: 1 }] }),
    );
    expect(onTicks.mock.calls).toEqual([
      [[{ symbol: "BTC-USD", price: 60_000, atMs: Date.now() }]],
    ]);
  });
});

describe("reports of moves", () => {
  const ticks = (...prices) => prices.map((price) => ({ symbol: "BTC-USD", price, atMs: price }));

  it("keep a wick between two jobs, and through a queue that refuses one", async () => {
    const sendBatch = vi.fn().mockRejectedValueOnce(new Error("full"));
    const reports = new MoveReports({ sendBatch });
    reports.add(ticks(10, 14, 11));
    await expect(reports.sendIfDue("kraken")).rejects.toThrow("full");
    reports.add(ticks(7, 12));
    for (const waitMs of [14_000, 1000, MINUTE]) {
      vi.advanceTimersByTime(waitMs);
      await reports.sendIfDue("kraken");
    }
    expect(sendBatch).toHaveBeenCalledTimes(2);
    const moves = [{ symbol: "BTC-USD", last: 12, high: 14, low: 7, fromMs: 10, atMs: 12 }];
    expect(sendBatch).toHaveBeenLastCalledWith([
      { body: { kind: "ticks", source: "kraken", moves } },
    ]);
  });

  it("fit in a queue message however many markets move", async () => {
    const sendBatch = vi.fn();
    const reports = new MoveReports({ sendBatch });
    const tick = (_, i) => ({ symbol: `${i}-USDT`.padStart(31, "X"), price: 1e-5 / 3, atMs: 2e12 });
    reports.add(Array.from({ length: 2000 }, tick));
    await reports.sendIfDue("kraken");
    expect(JSON.stringify(sendBatch.mock.calls[0][0]).length).toBeLessThan(128_000);
  });
});

it.each([0, 7, 23])("simulated ticks draw the candle of hour %d, in every market", (hour) => {
  const fromMs = Date.UTC(2026, 5, 3, hour);
  const [ticksOf, hoursOf] = [
    simulateTicks(1, fromMs),
    simulateHours(1, { fromMs: fromMs - 60 * MINUTE, toMs: fromMs + 120 * MINUTE }),
  ];
  for (const profile of SIMULATED_MARKETS) {
    const path = ticksOf(profile);
    const drawn = {
      open: path[0],
      close: path.at(-1),
      high: Math.max(...path),
      low: Math.min(...path),
    };
    expect(candleAt(hoursOf(profile), 1), profile.symbol).toMatchObject(drawn);
  }
});
