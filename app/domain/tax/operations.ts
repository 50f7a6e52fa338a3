import { type Figure, minus } from "../books/figure";
import { Decimal, ZERO } from "../ledger/decimal";
import type { Amount, Movement } from "../ledger/entry";
import { sum } from "./figure";
import type { Sale } from "./form-2086";
import { type Holdings, isCoin, keptThrough } from "./holdings";
import type { Valuer } from "./valuer";

export type Disposal = Movement & { sent: Amount };
type Purchase = Movement & { sent: Amount };

/** Coins given for a currency, for goods, or for other coins with a soulte. */
export function isDisposal(entry: Movement): entry is Disposal {
  const { kind, sent, received, cash } = entry;
  if (!isCoin(sent)) return false;
  return kind === "spend" || (received !== undefined && (!isCoin(received) || cash !== undefined));
}

export function isPurchase(entry: Movement): entry is Purchase {
  return entry.sent !== undefined && !isCoin(entry.sent) && isCoin(entry.received);
}

/** A fee in coins adds nothing: those coins were paid for when they were bought. */
export function costOf({ sent, fee, timeMs }: Purchase, valuer: Valuer): Figure {
  return sum(valuer.value(sent, timeMs), fee && !isCoin(fee) ? valuer.value(fee, timeMs) : ZERO);
}

export function valueSale(entry: Disposal, holdings: Holdings, valuer: Valuer): Sale {
  const { sent, received, fee, cash, timeMs } = entry;
  const cashValue = cash ? valuer.value(cash, timeMs) : ZERO;
  const soulte = cash?.direction === "paid" ? minus(ZERO, cashValue) : cashValue;
  const obtained = valueObtained(entry, soulte, valuer);

  /** The coins that change hands are worth what this very trade says. */
  function worthOf(asset: string, quantity: Decimal): Figure {
    if (asset === sent.asset) return prorate(sum(obtained, soulte), quantity, sent);
    if (asset === received?.asset) return prorate(obtained, quantity, received);
    return valuer.price(asset, timeMs)?.times(quantity) ?? null;
  }

  const fees = fee ? worthOf(fee.asset, new Decimal(fee.quantity)) : ZERO;
  // Coins handed over as a fee are part of what is sold, and come off again on line 214.
  const sellsItsFee = isCoin(fee) && fee?.asset !== received?.asset;
  const kept = Array.from(keptThrough(holdings, entry), (held) => worthOf(...held));
  return {
    price: sellsItsFee ? sum(obtained, fees) : obtained,
    fees,
    soulte,
    keptValue: sum(...kept),
    receivedValue: isCoin(received) ? obtained : ZERO,
  };
}

/** What the coins were given for, the soulte aside. */
function valueObtained(entry: Disposal, soulte: Figure, valuer: Valuer): Figure {
  const { sent, received, worth, timeMs } = entry;
  if (received && !isCoin(received)) return valuer.value(received, timeMs);
  if (!received) return valuer.value(worth ?? sent, timeMs);
  const isPricedBySent =
    !worth && !valuer.knows(received.asset, timeMs) && valuer.knows(sent.asset, timeMs);
  const value = isPricedBySent
    ? minus(valuer.value(sent, timeMs), soulte)
    : valuer.value(worth ?? received, timeMs);
  // A day's price can be off by more than a side of the swap is worth. Neither is below zero.
  return value && soulte && Decimal.max(value, soulte.neg(), ZERO);
}

function prorate(value: Figure, quantity: Decimal, traded: Amount): Figure {
  return value?.times(quantity).div(traded.quantity) ?? null;
}
