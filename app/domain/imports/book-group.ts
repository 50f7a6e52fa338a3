import type { Amount, Movement } from "../ledger/entry";
import { hasBothSides, toMoments } from "./groups/moments";
import { byAsset } from "./groups/pair-legs";
import { findTrades, total } from "./groups/trades";
import { KeyCounter, secondOf } from "./keys";
import type { Leg, LegGroup } from "./legs";
import { tradeDraft, withAccount } from "./outcomes";
import type { ReadMovement } from "./reading";

/** `missing-side`: the other half is in no file yet. `ambiguous`: several pairings are possible. */
export type WaitingReason = "missing-side" | "ambiguous";

/** Each leg is listed under exactly one movement, or waits: half a trade is never booked as a deposit. */
export interface BookedGroup {
  /** A fee in a second asset is a movement of its own, which may list no leg. */
  movements: (ReadMovement & { legKeys: string[] })[];
  waiting: { leg: Leg; reason: WaitingReason }[];
}

type Booking = { movement: Movement; legs: Leg[] };

/** Depends on the set of legs alone, not on their order or on the files they came from. */
export function bookGroup({ key, account, legs }: LegGroup): BookedGroup {
  const booked: BookedGroup = { movements: [], waiting: [] };
  const keys = new KeyCounter();
  const sorted = legs.toSorted((a, b) => a.timeMs - b.timeMs || (a.key < b.key ? -1 : 1));
  for (const moment of toMoments(sorted)) {
    const bookings = bookMoment(moment, account);
    for (const { movement, legs: used } of bookings) {
      booked.movements.push({
        key: keys.next(identityOf(key, movement)),
        lines: used.map((leg) => leg.line).sort((a, b) => a - b),
        legKeys: used.map((leg) => leg.key),
        movement,
      });
    }
    const used = new Set(bookings.flatMap((booking) => booking.legs));
    const left = moment.filter((leg) => !used.has(leg));
    const reason = hasBothSides(left) ? "ambiguous" : "missing-side";
    for (const leg of left) booked.waiting.push({ leg, reason });
  }
  return booked;
}

function bookMoment(legs: readonly Leg[], account: string): Booking[] {
  const sides = legs.filter((leg) => leg.role !== "fee");
  const trades = sides.length > 0 ? findTrades(sides) : [];
  if (sides.length > 0 && trades.length === 0) return [];
  const { timeMs } = legs[0] as Leg;
  const bookings = trades.map(
    ({ sent, received, worth, legs: used }): Booking => ({
      movement: withAccount(tradeDraft(sent, received, { timeMs, worth }), account),
      legs: used,
    }),
  );

  const feeLegs = legs.filter((leg) => leg.role === "fee");
  const rowFees = trades.flatMap((trade) => trade.legs.flatMap((leg) => leg.fee ?? []));
  for (const fees of byAsset<Amount>([...feeLegs, ...rowFees])) {
    const fee = total(fees);
    const own = feeLegs.filter((leg) => leg.asset === fee.asset);
    const payer = payerOf(fee, bookings);
    if (payer) [payer.movement.fee, payer.legs] = [fee, [...payer.legs, ...own]];
    else bookings.push({ movement: { timeMs, kind: "fee", account, fee }, legs: own });
  }
  return bookings;
}

/** The only trade, or the only one that received the fee's asset; unless it already has a fee. */
function payerOf(fee: Amount, bookings: readonly Booking[]): Booking | undefined {
  const trades = bookings.filter(({ movement }) => movement.received);
  const [payer, ...others] =
    trades.length === 1
      ? trades
      : trades.filter(({ movement }) => movement.received?.asset === fee.asset);
  return others.length === 0 && !payer?.movement.fee ? payer : undefined;
}

/** Exact, so that the key changes whenever another leg changes the movement. */
function identityOf(groupKey: string, { timeMs, sent, received, fee }: Movement): string {
  const amounts = [sent, received, fee].map((amount) =>
    amount ? `${amount.quantity} ${amount.asset}` : "",
  );
  return [groupKey, secondOf(timeMs), ...amounts].join("|");
}
