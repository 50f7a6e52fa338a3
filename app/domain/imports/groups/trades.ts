import { Decimal, toText, ZERO } from "../../ledger/decimal";
import type { Amount } from "../../ledger/entry";
import { MAX_QUANTITY_DIGITS } from "../../ledger/typed-quantity";
import type { Leg } from "../legs";
import { byAsset, pairLegs } from "./pair-legs";

export type Trade = { sent: Amount; received: Amount; worth?: Amount; legs: Leg[] };

/** The trades that one moment's legs make. Fills of one pair are added up. */
export function findTrades(legs: readonly Leg[]): Trade[] {
  const pairs = pairLegs(legs);
  if (pairs.length === 0 && legs.every((leg) => leg.nature === "dust")) return shareDust(legs);
  return pairs.map(({ sent, received }) => ({
    sent: total(sent),
    received: total(received),
    worth: worthOf(received) ?? worthOf(sent),
    legs: [...sent, ...received],
  }));
}

/** Of amounts in one asset, at least one. */
export function total(amounts: readonly Amount[]): Amount {
  const { asset, quantity } = amounts[0] as Amount;
  if (amounts.length === 1) return { asset, quantity };
  return { asset, quantity: toText(amounts.reduce((sum, one) => sum.plus(one.quantity), ZERO)) };
}

function worthOf(legs: readonly Leg[]): Amount | undefined {
  const worths = legs.flatMap((leg) => leg.worth ?? []);
  return worths.length === legs.length && byAsset(worths).length === 1 ? total(worths) : undefined;
}

/** Crumbs of several coins swept into one: it is shared by their worth if known, or else equally. */
function shareDust(legs: readonly Leg[]): Trade[] {
  const crumbs = byAsset(legs.filter((leg) => leg.role === "sent"));
  const [proceeds, ...others] = byAsset(legs.filter((leg) => leg.role === "received"));
  if (!proceeds || others.length > 0 || byAsset(legs).length !== crumbs.length + 1) return [];
  const worths = crumbs.map(worthOf);
  const weights = worths.map(
    (worth) => new Decimal(worths.every(Boolean) ? (worth?.quantity ?? 1) : 1),
  );
  const { asset, quantity } = total(proceeds);
  let left = new Decimal(quantity);
  let weightLeft = weights.reduce((sum, weight) => sum.plus(weight), ZERO);
  const trades = crumbs.map((sent, at): Trade => {
    const weight = weights[at] as Decimal;
    const share = left.times(weight).div(weightLeft).toDecimalPlaces(MAX_QUANTITY_DIGITS);
    [left, weightLeft] = [left.minus(share), weightLeft.minus(weight)];
    const received = { asset, quantity: toText(share) };
    return {
      sent: total(sent),
      received,
      worth: worths[at],
      legs: at === 0 ? [...sent, ...proceeds] : sent,
    };
  });
  return trades.some((trade) => trade.received.quantity === "0") ? [] : trades;
}
