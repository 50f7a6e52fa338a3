import type { WebSocket } from "ws";
import type { Fake } from "./server";

/** The ticker channel of https://docs.kraken.com/api/docs/websocket-v2/ticker. */
export class FakeKrakenSocket implements Fake {
  readonly host = "ws.kraken.com";
  /** Every handshake that was accepted. */
  connections = 0;
  readonly #subscribers = new Map<WebSocket, Set<string>>();

  /** The last price of each pair that can be subscribed to, such as `BTC/USD`. */
  constructor(private readonly prices: Record<string, number>) {}

  /** The pairs that an open connection is subscribed to. */
  get subscribed(): string[] {
    return [...this.#subscribers.values()].flatMap((pairs) => [...pairs]);
  }

  handle(): Response {
    return new Response("Upgrade Required", { status: 426 });
  }

  connect(socket: WebSocket): void {
    this.connections += 1;
    this.#subscribers.set(socket, new Set());
    const heartbeat = setInterval(() => send(socket, { channel: "heartbeat" }), 1000);
    send(socket, { channel: "status", type: "update", data: [{ system: "online" }] });
    socket.on("message", (text) => this.#subscribe(socket, JSON.parse(String(text))));
    socket.on("close", () => {
      clearInterval(heartbeat);
      this.#subscribers.delete(socket);
    });
  }

  trade(symbol: string, last: number): void {
    this.prices[symbol] = last;
    for (const [socket, pairs] of this.#subscribers) {
      if (pairs.has(symbol)) this.#quote(socket, "update", symbol);
    }
  }

  /** Cuts every connection, without a closing handshake. */
  disconnect(): void {
    for (const socket of this.#subscribers.keys()) socket.terminate();
  }

  #subscribe(socket: WebSocket, { method, params }): void {
    if (method !== "subscribe" || params.channel !== "ticker") return;
    for (const symbol of params.symbol) {
      if (!(symbol in this.prices)) {
        const error = `Currency pair not supported ${symbol}`;
        send(socket, { method, success: false, error, symbol });
        continue;
      }
      this.#subscribers.get(socket)?.add(symbol);
      send(socket, { method, success: true, result: { channel: "ticker", symbol } });
      this.#quote(socket, "snapshot", symbol);
    }
  }

  #quote(socket: WebSocket, type: string, symbol: string): void {
    const data = [{ symbol, last: this.prices[symbol], timestamp: new Date().toISOString() }];
    send(socket, { channel: "ticker", type, data });
  }
}

function send(socket: WebSocket, message: object): void {
  socket.send(JSON.stringify(message));
}
