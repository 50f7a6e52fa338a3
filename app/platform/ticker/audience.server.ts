import type * as Workers from "@cloudflare/workers-types";
import { HOUR_MS } from "~/domain/durations";
import type { LastTrade, Tick, TickMessage, TickSource } from "~/domain/ticks/tick";

declare const WebSocketPair: typeof Workers.WebSocketPair;
declare const WebSocketRequestResponsePair: typeof Workers.WebSocketRequestResponsePair;

/** A tick leaves at once, unless a message left this recently: then it joins the next one. */
const MESSAGE_GAP_MS = 40;
/** A large audience gets fewer messages, since one that cannot be served falls ever further behind. */
const SENDS_PER_MS = 10;
const MAX_SOCKETS_PER_MEMBER = 20;
/** A browser then connects again, which checks its session again. */
const SOCKET_LIFETIME_MS = HOUR_MS;

type Prices = Omit<TickMessage, "sentAtMs">;

function toMessage(prices: Prices): string {
  return JSON.stringify({ ...prices, sentAtMs: Date.now() } satisfies TickMessage);
}

/** The connected browsers. The runtime holds their sockets, which outlive this object. */
export class Audience {
  private latest: Prices | undefined;
  private waiting: Record<string, LastTrade> = {};
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly state: Workers.DurableObjectState) {
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  admit(memberId: string): Response {
    if (this.state.getWebSockets(memberId).length >= MAX_SOCKETS_PER_MEMBER) {
      return new Response(null, { status: 429 });
    }
    const { 0: webSocket, 1: ours } = new WebSocketPair();
    this.state.acceptWebSocket(ours, [memberId]);
    ours.serializeAttachment(Date.now());
    if (this.latest) ours.send(toMessage(this.latest));
    return new Response(null, { status: 101, webSocket } as ResponseInit);
  }

  announce(source: TickSource, ticks: Tick[]): void {
    if (this.latest?.source !== source) this.latest = { source, quotes: {} };
    for (const { symbol, ...quote } of ticks) {
      this.latest.quotes[symbol] = quote;
      this.waiting[symbol] = quote;
    }
    if (this.timer === undefined) this.sendWaiting(source);
  }

  dismissOldSockets(): void {
    for (const socket of this.state.getWebSockets()) {
      if (Date.now() - socket.deserializeAttachment() > SOCKET_LIFETIME_MS) socket.close(1000);
    }
  }

  private sendWaiting(source: TickSource): void {
    this.timer = undefined;
    if (Object.keys(this.waiting).length === 0) return;
    const text = toMessage({ source, quotes: this.waiting });
    this.waiting = {};
    const sockets = this.state.getWebSockets();
    const gapMs = Math.max(MESSAGE_GAP_MS, sockets.length / SENDS_PER_MS);
    this.timer = setTimeout(() => this.sendWaiting(source), gapMs);
    for (const socket of sockets) {
      try {
        socket.send(text);
      } catch {
        // A socket that is closing stays in the list for a moment.
      }
    }
  }
}
