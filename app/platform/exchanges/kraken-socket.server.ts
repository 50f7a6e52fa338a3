import type { WebSocket, Response as WorkerResponse } from "@cloudflare/workers-types";
import * as z from "zod";
import { MINUTE_MS, SECOND_MS } from "~/domain/durations";
import type { Tick } from "~/domain/ticks/tick";
import type { Config } from "../config";
import { OutboundError, userAgent } from "../outbound.server";

// https://docs.kraken.com/api/docs/websocket-v2/ticker

const HANDSHAKE_MS = 10 * SECOND_MS;
/** What an address gets for more than 150 connections in 10 minutes. */
const BAN_MS = 10 * MINUTE_MS;
const SYMBOLS_PER_REQUEST = 50;

const message = z.union([
  z.object({ channel: z.literal("ticker"), data: z.array(z.unknown()) }),
  z.object({ success: z.literal(false), error: z.string() }),
]);
const ticker = z.object({ symbol: z.string(), last: z.number().positive() });

/** Not yet accepted. Workers open a WebSocket with `fetch`, over https. */
export async function openKrakenSocket(config: Config): Promise<WebSocket> {
  if (!config.isLive) throw new Error("Public sources are only contacted with --live.");
  // `AbortSignal.timeout` would also close the socket once it is open.
  const handshake = new AbortController();
  const timer = setTimeout(() => handshake.abort(), HANDSHAKE_MS);
  const headers = { Upgrade: "websocket", "User-Agent": userAgent(config) };
  const response = await fetch("https://ws.kraken.com/v2", { headers, signal: handshake.signal })
    .catch((error) => {
      throw new OutboundError(handshake.signal.aborted ? "timeout" : "unreachable", String(error));
    })
    .finally(() => clearTimeout(timer));

  const { webSocket, status } = response as unknown as WorkerResponse;
  if (webSocket) return webSocket;
  await response.body?.cancel();
  if (status === 429) throw new OutboundError("rate-limited", "HTTP 429", { retryAfterMs: BAN_MS });
  throw new OutboundError(status >= 500 ? "unavailable" : "refused", `HTTP ${status}`);
}

/** Version 2 writes `BTC/USD`, where the REST API says XBT. */
export function subscriptions(symbols: string[]): string[] {
  const pairs = symbols.map((symbol) => symbol.replace("-", "/"));
  return Array.from({ length: Math.ceil(pairs.length / SYMBOLS_PER_REQUEST) }, (_, page) => {
    const symbol = pairs.slice(page * SYMBOLS_PER_REQUEST, (page + 1) * SYMBOLS_PER_REQUEST);
    return JSON.stringify({ method: "subscribe", params: { channel: "ticker", symbol } });
  });
}

/** Heartbeats, acknowledgements and anything unreadable hold neither ticks nor a refusal. */
export function readFrame(frame: unknown, atMs: number): { ticks: Tick[]; refusal?: string } {
  const { data } = message.safeParse(parseOrNull(frame));
  if (!data) return { ticks: [] };
  if ("error" in data) return { ticks: [], refusal: data.error.slice(0, 120) };
  const tickers = data.data.flatMap((entry) => ticker.safeParse(entry).data ?? []);
  return {
    ticks: tickers.map(({ symbol, last }) => ({
      symbol: symbol.replace("/", "-"),
      price: last,
      atMs,
    })),
  };
}

function parseOrNull(frame: unknown): unknown {
  try {
    return JSON.parse(String(frame));
  } catch {
    return null;
  }
}
