import type { CandleSource } from "../markets/sources";
import type { Signal } from "../signals/signal";
import type { Breach, Chore, Exposure } from "./concerns";
import type { Mover } from "./movers";

export const BRIEF_LINES = 5;

export interface Brief {
  watched: { count: number; rising: number; falling: number };
  movers: Mover[];
  /** Of the watched markets' prices, and the latest close among them. */
  sources: CandleSource[];
  asOfMs: number | null;
  /** The newest of the open signals on watched assets. */
  signals: Signal[];
  signalCount: number;
  breaches: Breach[];
  exposures: Exposure[];
  chores: Record<Chore, number>;
}
