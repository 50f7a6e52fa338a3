import { once } from "node:events";
import { vi } from "vitest";
import { WebSocket } from "ws";
import { TICKS_PATH, type TickMessage } from "~/domain/ticks/tick";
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
