import { type Decimal, toText, ZERO } from "../../ledger/decimal";
import type { Amount, DecimalText, Movement } from "../../ledger/entry";

/** The change in each asset, fees included, by ticker. A transfer changes nothing but its fee. */
export function netChange(
  added: readonly { movement: Movement }[],
  removed: readonly { movement: Movement }[],
): Record<string, DecimalText> {
  const totals = new Map<string, Decimal>();

  function count(amount: Amount | undefined, isGain: boolean): void {
    if (!amount) return;
    const total = totals.get(amount.asset) ?? ZERO;
    totals.set(amount.asset, isGain ? total.plus(amount.quantity) : total.minus(amount.quantity));
  }

  function apply({ kind, sent, received, fee, cash }: Movement, isAdded: boolean): void {
    if (kind !== "transfer") count(sent, !isAdded);
    count(received, isAdded);
    count(fee, !isAdded);
    count(cash, (cash?.direction === "received") === isAdded);
  }

  for (const { movement } of added) apply(movement, true);
  for (const { movement } of removed) apply(movement, false);
  const assets = [...totals.keys()].sort();
  return Object.fromEntries(assets.map((asset) => [asset, toText(totals.get(asset) ?? ZERO)]));
}
