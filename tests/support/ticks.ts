import { once } from "node:events";
import { vi } from "vitest";
import { WebSocket } from "ws";
import { TICKS_PATH, type TickMessage } from "~/domain/ticks/tick";
import { register } from "./accounts";
import type { FakeKrakenSocket } from "./fakes/kraken-socket";
import type { Site } from "./site";
import type { Visitor } from "./visitor";

export type Listener = { socket: WebSocket; messages: TickMessage[] };

/** Opens the WebSocket as this visitor's browser would. Rejects with the status of a refusal. */
export async function listenToTicks(
  site: Pick<Site, "url">,
  visitor: Pick<Visitor, "cookies">,
  origin = site.url,
): Promise<Listener> {
  const cookie = Object.entries(visitor.cookies)
    .map((pair) => pair.join("="))
    .join("; ");
  const socket = new WebSocket(site.url + TICKS_PATH, { origin, headers: { cookie } });
  const messages: TickMessage[] = [];
  socket.on("message", (text) => {
    if (String(text) !== "pong") messages.push(JSON.parse(String(text)));
  });
  await once(socket, "open");
  return { socket, messages };
}

/** Has a live site follow these pairs on `exchange`, without waiting for any candle. */
export async function followPairs(
  site: Site,
  exchange: FakeKrakenSocket,
  pairs: string[],
): Promise<void> {
  await site.db.batch(
    pairs.map((pair, rank) => ({
      sql: `insert into listings (symbol, kraken_pair, rank, is_listed, checked_at_ms, due_at_ms)
        values (?, ?, ?, 1, ?, ?)`,
      args: [pair.replace("/", "-"), pair.replace("/", ""), rank, Date.now(), 2 * Date.now()],
    })),
  );
  await site.runCron();
  await vi.waitUntil(() => exchange.subscribed.length > 0, { timeout: 20_000 });
}

/** `count` open sockets, spread over as many members as the limit of 20 each requires. */
export async function openCrowd(site: Site, count: number): Promise<Listener[]> {
  const crowd: Listener[] = [];
  while (crowd.length < count) {
    const { browser } = await register(site);
    const tabs = Array.from({ length: Math.min(20, count - crowd.length) });
    crowd.push(...(await Promise.all(tabs.map(() => listenToTicks(site, browser)))));
  }
  return crowd;
}

/** Makes a trade at a new `price`, and returns how long it took to reach each listener, in ms. */
export function timeTrade(
  exchange: FakeKrakenSocket,
  crowd: Listener[],
  { pair, price }: { pair: string; price: number },
): Promise<number[]> {
  const mark = `"${pair.replace("/", "-")}":{"price":${price},`;
  const arrivals = crowd.map(
    ({ socket }) =>
      new Promise<number>((resolve) => {
        socket.on("message", function listener(text) {
          if (!String(text).includes(mark)) return;
          socket.off("message", listener);
          resolve(performance.now() - startMs);
        });
      }),
  );
  const startMs = performance.now();
  exchange.trade(pair, price);
  return Promise.all(arrivals);
}
