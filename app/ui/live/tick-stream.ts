import { MINUTE_MS, SECOND_MS } from "~/domain/durations";
import { type LiveTrade, TICKS_PATH, type TickMessage } from "~/domain/ticks/tick";

const PING_MS = 20 * SECOND_MS;

/** A tab's one WebSocket. It is open while something on the page shows a live price. */
export class TickStream {
  private readonly trades = new Map<string, LiveTrade>();
  private readonly listeners = new Set<() => void>();
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private hasHeard = false;

  get(symbol: string): LiveTrade | undefined {
    return this.trades.get(symbol);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    if (!this.socket && this.timer === undefined) this.connect();
    return () => void this.listeners.delete(listener);
  };

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { socket } = this;
    this.socket = undefined;
    socket?.close();
  }

  private connect(): void {
    this.close();
    if (this.listeners.size === 0) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${TICKS_PATH}`);
    this.socket = socket;
    this.hasHeard = true;
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = () => socket === this.socket && this.retry();
    this.timer = setTimeout(() => this.check(), PING_MS);
  }

  /** A connection that a sleeping laptop lost never says so. */
  private check(): void {
    const { socket, hasHeard, listeners } = this;
    if (!hasHeard || listeners.size === 0 || socket?.readyState !== WebSocket.OPEN) {
      this.retry();
      return;
    }
    this.hasHeard = false;
    socket.send("ping");
    this.timer = setTimeout(() => this.check(), PING_MS);
  }

  /** At random within the pause, so that a deployment does not bring every tab back at once. */
  private retry(): void {
    this.close();
    const pauseMs = Math.min(2 * SECOND_MS * 2 ** this.failures++, MINUTE_MS);
    this.timer = setTimeout(() => this.connect(), pauseMs * (0.5 + Math.random() / 2));
  }

  private receive(text: string): void {
    this.hasHeard = true;
    this.failures = 0;
    if (text === "pong") return;
    const { source, sentAtMs, quotes } = JSON.parse(text) as TickMessage;
    for (const [symbol, trade] of Object.entries(quotes)) {
      const ageMs = sentAtMs - trade.atMs;
      this.trades.set(symbol, { ...trade, source, ageMs, heardAtMs: Date.now() });
    }
    for (const listener of this.listeners) listener();
  }
}
