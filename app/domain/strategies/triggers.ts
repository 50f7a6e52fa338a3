import type { Lines } from "./lines";
import type { Condition, Setup } from "./rules";

/** For each candle, the position of the first setup that triggers on it, or -1. */
export function findTriggers(setups: readonly Setup[], lines: Lines, length: number): Int8Array {
  const triggers = new Int8Array(length).fill(-1);
  for (const [position, setup] of setups.entries()) {
    const holds = new Uint8Array(length).fill(1);
    for (const condition of setup.when) narrow(holds, condition, lines);
    for (let i = holds.indexOf(1); i !== -1; i = holds.indexOf(1, i + 1)) {
      if (triggers[i] === -1) triggers[i] = position;
    }
  }
  return triggers;
}

/** Every comparison with NaN is false, so nothing triggers during a warm-up. */
function narrow(holds: Uint8Array, { left, is, right }: Condition, lines: Lines): void {
  const isUpward = is === "above" || is === "crosses-above";
  const over = lines(isUpward ? left : right);
  const under = lines(isUpward ? right : left);
  const mustCross = is === "crosses-above" || is === "crosses-below";
  let wasUnder = false;
  for (let i = 0; i < holds.length; i++) {
    const gap = (over[i] as number) - (under[i] as number);
    if (!(gap > 0) || (mustCross && !wasUnder)) holds[i] = 0;
    wasUnder = gap <= 0;
  }
}
