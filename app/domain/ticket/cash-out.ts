import { Decimal, ZERO } from "../ledger/decimal";
import { effectOfSale, type PlannedSale, type SaleEffect } from "../tax/planned-sale";
import { rateOf } from "../tax/rates";
import type { TaxPosition } from "../tax/replay";

/** In euros. The asset must be held. */
export type Offer = Omit<PlannedSale, "quantity" | "currency">;

export interface CashOut {
  /** `short`: selling all of the asset is not enough. `unknown`: the tax, so more may be needed. */
  status: "enough" | "short" | "unknown";
  quantity: Decimal;
  effect: SaleEffect;
}

const QUANTITY_DECIMALS = 8;

/** The smallest sale that leaves `wanted` euros after its fee and the tax that it adds. */
export function cashOut(position: TaxPosition, offer: Offer, wanted: Decimal): CashOut {
  const held = position.holdings.get(offer.asset) ?? ZERO;
  const netPerCoin = offer.price.times(Decimal.sub(1, offer.feeRate));

  function sell(needed: Decimal): CashOut {
    const quantity = Decimal.min(needed.toDecimalPlaces(QUANTITY_DECIMALS, Decimal.ROUND_UP), held);
    const effect = effectOfSale(position, { ...offer, quantity, currency: "EUR" });
    return { status: needed.gt(held) ? "short" : "enough", quantity, effect };
  }

  const untaxed = sell(wanted.div(netPerCoin));
  const { column, before, extraTax } = untaxed.effect;
  if (untaxed.status === "short" || extraTax?.lte(0)) return untaxed;
  if (!column[224] || !before.netGain || !before.tax) return { ...untaxed, status: "unknown" };

  // Past the threshold, and once the year's losses are used up, the tax is linear in the quantity.
  const rate = rateOf(position.year).total;
  const taxPerCoin = column[224].div(untaxed.quantity).times(rate);
  const taxOfEarlierSales = before.netGain.times(rate).minus(before.tax);
  return sell(wanted.plus(taxOfEarlierSales).div(netPerCoin.minus(taxPerCoin)));
}
