export const SIDES = ["long", "short"] as const;
export type Side = (typeof SIDES)[number];

/** The fee is a share of each order's value; slippage moves each fill against us. */
export type Costs = { feeRate: number; slippageRate: number };

/** Never more than the cash at hand, fee included: there is no leverage. */
export type Sizing =
  | { kind: "cash"; fraction: number }
  | { kind: "amount"; amount: number }
  /** Loses this share of the cash at the stop, before costs. */
  | { kind: "risk"; fraction: number };

export type Bracket = { stop: number | null; target: number | null; expiresAtMs: number | null };

/** An order fills at the first open at or after `placedAtMs`. */
export type EntryOrder = Bracket & {
  kind: "enter";
  placedAtMs: number;
  side: Side;
  sizing: Sizing;
  /** May add to a position of its side, whose entry price becomes the average. */
  adds?: true;
  /** The most that it may spend, fee included, whatever its sizing gives at the fill. */
  maxAmount?: number;
};
/** `reverse` opens the other side at the open that closes this one. */
export type Order = EntryOrder | { kind: "exit"; placedAtMs: number; reverse?: EntryOrder };

export type Position = Bracket & {
  side: Side;
  quantity: number;
  entryTimeMs: number;
  entryPrice: number;
  entryFee: number;
};

/** One account on one market. Plain JSON, never changed in place. */
export type EngineState = Readonly<{
  cash: number;
  position: Position | null;
  order: Order | null;
}>;

export type ExitReason = "stop" | "target" | "expired" | "order";

/** Times are the opens of the candles that held the fills. */
export type Trade = {
  side: Side;
  quantity: number;
  entryTimeMs: number;
  entryPrice: number;
  exitTimeMs: number;
  exitPrice: number;
  reason: ExitReason;
  fees: number;
  /** After fees and slippage. */
  profit: number;
};

export type EngineEvent =
  | { kind: "entered"; position: Position }
  /** `position` is the whole, and `lot` what this fill added to it. */
  | { kind: "added"; position: Position; lot: Position }
  | { kind: "exited"; trade: Trade }
  | { kind: "cancelled"; reason: "expired" | "no-size" };

export type Transition = { state: EngineState; events: EngineEvent[] };

export function openAccount(cash: number): EngineState {
  return { cash, position: null, order: null };
}

export function direction(side: Side): 1 | -1 {
  return side === "long" ? 1 : -1;
}

/** Replaces any waiting order. An exit needs a position, and an entry none unless it adds. */
export function placeOrder(state: EngineState, order: Order): EngineState {
  const { cash, position } = state;
  const isPossible =
    order.kind === "exit"
      ? position !== null
      : position === null || (order.adds && order.side === position.side);
  return isPossible ? { cash, position, order } : state;
}

export function moveStop({ cash, position, order }: EngineState, stop: number): EngineState {
  return { cash, position: position && { ...position, stop }, order };
}

/** True when no candle can change the account: no order waits, and no level or date ends it. */
export function isAtRest({ position, order }: EngineState): boolean {
  if (order !== null) return false;
  return position === null || (position.stop ?? position.target ?? position.expiresAtMs) === null;
}

/** Negative for a short. */
export function unitsHeld({ position }: EngineState): number {
  return position === null ? 0 : direction(position.side) * position.quantity;
}

export function equityAt(state: EngineState, price: number): number {
  return state.cash + unitsHeld(state) * price;
}
