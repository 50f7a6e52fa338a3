import { isCurrency } from "../ledger/currencies";
import { type Decimal, ZERO } from "../ledger/decimal";
import type { Amount, Movement } from "../ledger/entry";

/** The coins of every account and portfolio together, by asset. A balance of zero is left out. */
export type Holdings = Map<string, Decimal>;

export function isCoin(amount: Amount | undefined): boolean {
  return amount !== undefined && !isCurrency(amount.asset);
}

/** Applies a settled entry. A withdrawal that nobody has explained still counts as held. */
export function moveCoins(holdings: Holdings, { kind, sent, received, fee }: Movement): void {
  change(holdings, received, "plus");
  if (kind !== "transfer" && kind !== "withdrawal") change(holdings, sent, "minus");
  change(holdings, fee, "minus");
}

/** What is still held of the coins that were there before a sale. No balance is below zero. */
export function keptThrough(holdings: Holdings, { sent, fee, received }: Movement): Holdings {
  const kept = new Map(holdings);
  change(kept, sent, "minus");
  if (fee?.asset !== received?.asset) change(kept, fee, "minus");
  for (const [asset, quantity] of kept) if (quantity.isNeg()) kept.delete(asset);
  return kept;
}

function change(holdings: Holdings, amount: Amount | undefined, way: "plus" | "minus"): void {
  if (!amount || !isCoin(amount)) return;
  const balance = (holdings.get(amount.asset) ?? ZERO)[way](amount.quantity);
  if (balance.isZero()) holdings.delete(amount.asset);
  else holdings.set(amount.asset, balance);
}
