import type { Series } from "../candles/series";
import { TIMEFRAME_MS } from "../candles/timeframe";
import { direction, type EngineState, openAccount, placeOrder } from "../engine/state";
import { step } from "../engine/step";
import {
  issuedAtMs,
  netReturnOf,
  type Outcome,
  SIGNAL_COSTS,
  type Signal,
  significant,
} from "./signal";

/** What it takes to score a signal, or a member's idea. */
export type Terms = Pick<
  Signal,
  "timeframe" | "openTimeMs" | "side" | "entry" | "stop" | "target" | "expiresAtMs"
>;

/** An open signal trades a stake of 1 on an account of its own. */
export type OpenSignal<T extends Terms = Signal> = { signal: T; account: EngineState };

export function startFollowing<T extends Terms>(signal: T): OpenSignal<T> {
  const { side, stop, target, expiresAtMs } = signal;
  const account = placeOrder(openAccount(1), {
    kind: "enter",
    placedAtMs: issuedAtMs(signal),
    sizing: { kind: "cash", fraction: 1 },
    side,
    stop,
    target,
    expiresAtMs,
  });
  return { signal, account };
}

/** Takes the signal through one candle. */
export function follow<T extends Terms>(
  open: OpenSignal<T>,
  series: Series,
  index: number,
): OpenSignal<T> | Outcome {
  const transition = step(open.account, series, index, SIGNAL_COSTS);
  if (transition === null) return open;
  const last = transition.events.at(-1);
  if (last?.kind === "entered") return { signal: open.signal, account: transition.state };

  const closedAtMs = (series.openTimeMs[index] as number) + TIMEFRAME_MS[series.timeframe];
  if (last?.kind !== "exited") return { status: "expired", closedAtMs, fills: null, netReturn: 0 };
  const { reason, entryPrice, exitPrice, profit, quantity } = last.trade;
  return {
    status: reason === "order" ? "expired" : reason,
    closedAtMs,
    fills: { entry: significant(entryPrice), exit: significant(exitPrice) },
    netReturn: significant(profit / (quantity * entryPrice)),
  };
}

/** For a market whose candles stopped: a full loss, so that missing data never flatters. */
export function unpricedOutcome({ side, entry, stop, expiresAtMs }: Terms): Outcome {
  const slippage = direction(side) * SIGNAL_COSTS.slippageRate;
  const fills = {
    entry: significant(entry * (1 + slippage)),
    exit: significant(stop * (1 - slippage)),
  };
  const netReturn = significant(netReturnOf(side, fills, SIGNAL_COSTS.feeRate));
  return { status: "expired", closedAtMs: expiresAtMs, fills, netReturn, unpriced: true };
}
