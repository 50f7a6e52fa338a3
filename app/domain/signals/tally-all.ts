import { addToTallies, type Result, type Tallies } from "./record";
import { type Signal, versionKey } from "./signal";

/** `closed` comes in the order of closing, on which a drawdown depends. */
export function tallyAll(
  closed: readonly (Result & Pick<Signal, "strategy" | "version">)[],
): Tallies {
  return closed.reduce<Tallies>((tallies, one) => addToTallies(tallies, versionKey(one), one), {});
}
