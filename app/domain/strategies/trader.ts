import {
  type EngineEvent,
  type EngineState,
  type EntryOrder,
  type Order,
  openAccount,
  type Side,
} from "../engine/state";
import type { Condition } from "./rules";

/** Where a recipe stands on one market. Plain JSON, never changed in place. */
export type Trader = Readonly<{
  account: EngineState;
  /** Candles that open before this have been played, or only warm the indicators up. */
  untilMs: number;
  /** When regular buying places its next order; null before the first. */
  nextBuyMs: number | null;
}>;

/** A condition that held, with the value of each of its sides. */
export type Reason = { condition: Condition; figures: [number, number] };

/** What a close led to. Regular buying gives no reasons. */
export type Decision =
  | { kind: "ordered"; order: Order; reasons: Reason[] }
  /** `cause` is `no-bracket` (a level unknown or lost in the tick), or what `review` answered. */
  | { kind: "skipped"; side: Side; cause: string; reasons: Reason[] }
  | { kind: "trailed"; stop: number };

/** `candleMs` is the open of the candle that held the fill, or whose close was judged. */
export type JournalEntry = { candleMs: number; event: EngineEvent | Decision };

/** Sees each entry before it is placed. Gives it back, resized if need be, or a cause to skip it. */
export type Review = (order: EntryOrder, account: EngineState) => EntryOrder | string;

/** The first candle played is the first that opens at or after `fromMs`. */
export function startTrader(cash: number, fromMs: number): Trader {
  return { account: openAccount(cash), untilMs: fromMs, nextBuyMs: null };
}
