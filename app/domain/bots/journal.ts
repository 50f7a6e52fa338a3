import type { Bracket, ExitReason, Position, Side, Trade } from "../engine/state";
import type { Reason } from "../strategies/trader";
import type { Block, Trip } from "./protections";

/** Who asked for an exit that was not a stop, a target or an expiry. */
export type ExitCause = "rule" | "daily-loss" | "drawdown" | "member";

/** The price that an order was decided on, and its quantity at that price. */
type Placed = { side: Side; price: number; quantity: number; reasons: Reason[] };

export type BotEvent =
  | { kind: "created" | "paused" | "resumed" | "finished" }
  | ({ kind: "entry-placed"; isCapped: boolean } & Placed & Bracket)
  | ({ kind: "exit-placed"; cause: ExitCause } & Placed)
  | { kind: "skipped"; side: Side; cause: Block | "no-bracket"; reasons: Reason[] }
  | { kind: "trailed"; stop: number }
  /** `lot` is the whole position, or what regular buying added to it. */
  | { kind: "entered"; lot: Position }
  | { kind: "exited"; trade: Trade; cause: ExitCause | null }
  | { kind: "cancelled"; reason: "expired" | "no-size" | "member" }
  | Trip;

/** `atMs` is the close of the candle that showed it, or the time of the member's action. */
export type JournalEntry = { atMs: number; event: BotEvent };

export type Fill = {
  action: "enter" | "exit";
  side: Side;
  /** The open of the candle that held it, or the instant of a close-all. */
  timeMs: number;
  price: number;
  quantity: number;
  /** On an exit: the whole trade's, after fees. */
  profit: number | null;
  reason: Exclude<ExitReason, "order"> | ExitCause | null;
};

export function fillOf(event: BotEvent): Fill | null {
  if (event.kind === "entered") {
    const { side, quantity, entryTimeMs: timeMs, entryPrice: price } = event.lot;
    return { action: "enter", side, timeMs, price, quantity, profit: null, reason: null };
  }
  if (event.kind !== "exited") return null;
  const { side, quantity, exitTimeMs: timeMs, exitPrice: price, profit } = event.trade;
  const reason = event.trade.reason === "order" ? event.cause : event.trade.reason;
  return { action: "exit", side, timeMs, price, quantity, profit, reason };
}

export function tradesIn(journal: readonly JournalEntry[]): Trade[] {
  return journal.flatMap(({ event }) => (event.kind === "exited" ? event.trade : []));
}
