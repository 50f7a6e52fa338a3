import { secondOf } from "../keys";
import type { Leg } from "../legs";

export function hasBothSides(legs: readonly Leg[]): boolean {
  return legs.some((leg) => leg.role === "sent") && legs.some((leg) => leg.role === "received");
}

/** Cuts legs in time order into seconds, and joins a second that lacks a side to the next within reach. */
export function toMoments(legs: readonly Leg[]): Leg[][] {
  const moments: Leg[][] = [];
  for (const second of toSeconds(legs)) {
    const open = moments.at(-1);
    if (open && continues(open, second)) for (const leg of second) open.push(leg);
    else moments.push(second);
  }
  return moments;
}

function continues(open: readonly Leg[], second: readonly Leg[]): boolean {
  const [last, next] = [open.at(-1) as Leg, second[0] as Leg];
  if (next.timeMs - last.timeMs > (next.reachMs ?? 0)) return false;
  const isOnlyFees = second.every((leg) => leg.role === "fee");
  return isOnlyFees || next.nature === "dust" || !(hasBothSides(second) || hasBothSides(open));
}

function toSeconds(legs: readonly Leg[]): Leg[][] {
  const seconds: Leg[][] = [];
  for (const leg of legs) {
    const last = seconds.at(-1);
    if (last && secondOf((last[0] as Leg).timeMs) === secondOf(leg.timeMs)) last.push(leg);
    else seconds.push([leg]);
  }
  return seconds;
}
