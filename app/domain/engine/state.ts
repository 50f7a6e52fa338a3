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
};
export type Order = EntryOrder | { kind: "exit"; placedAtMs: number };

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
  | { kind: "exited"; trade: Trade }
  | { kind: "cancelled"; reason: "expired" | "no-size" };

export type Transition = { state: EngineState; events: EngineEvent[] };

export function openAccount(cash: number): EngineState {
  return { cash, position: null, order: null };
}

export function direction(side: Side): 1 | -1 {
  return side === "long" ? 1 : -1;
}

/** Replaces any waiting order. An entry needs a flat account and an exit a position. */
export function placeOrder(state: EngineState, order: Order): EngineState {
  if ((order.kind === "enter") !== (state.position === null)) return state;
  return { cash: state.cash, position: state.position, order };
}

export function equityAt({ cash, position }: EngineState, price: number): number {
  return position === null ? cash : cash + direction(position.side) * position.quantity * price;
}
