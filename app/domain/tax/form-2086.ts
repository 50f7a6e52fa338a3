import { type Figure, minus } from "../books/figure";
import { ZERO } from "../ledger/decimal";
import { sum } from "./figure";

export const FORM_LINES = [212, 213, 214, 215, 216, 217, 218, 220, 221, 222, 223, 224] as const;
export type FormLine = (typeof FORM_LINES)[number];

/** One sale's column of the form. Line 216 is negative when paid; 224 is this sale's gain. */
export type Column<T = Figure> = Record<FormLine, T>;

/** What past operations leave to the next sale: lines 220, 222 and 223. */
export interface Basis {
  acquired: Figure;
  soultes: Figure;
  netCost: Figure;
}

export const NO_BASIS: Basis = { acquired: ZERO, soultes: ZERO, netCost: ZERO };

export interface Sale {
  price: Figure;
  fees: Figure;
  /** Negative when paid. */
  soulte: Figure;
  /** The value of the coins that were held before the sale and still are. */
  keptValue: Figure;
  /** The value of the coins that a swap brings in. */
  receivedValue: Figure;
}

export function afterPurchase(basis: Basis, cost: Figure): Basis {
  return { ...basis, acquired: sum(basis.acquired, cost), netCost: sum(basis.netCost, cost) };
}

/** BOI-RPPM-PVBMC-30-20: the gain is 218 - 223 × 217 / 212. Fees never enter the ratio. */
export function fillColumn(basis: Basis, sale: Sale): { column: Column; after: Basis } {
  const { acquired, soultes, netCost } = basis;
  const { price, fees, soulte, keptValue, receivedValue } = sale;
  const withSoulte = sum(price, soulte);
  const portfolioValue = sum(withSoulte, keptValue);
  const netPrice = minus(withSoulte, fees);
  // Selling everything uses the whole cost, so that what follows is known whatever came before.
  const sellsAll = keptValue?.isZero() ?? false;
  const fraction = sellsAll ? netCost : shareOf(netCost, withSoulte, portfolioValue);
  const soulteReceived = soulte?.isNeg() ? ZERO : soulte;
  return {
    column: {
      212: portfolioValue,
      213: price,
      214: fees,
      215: minus(price, fees),
      216: soulte,
      217: withSoulte,
      218: netPrice,
      220: acquired,
      221: minus(minus(acquired, soultes), netCost),
      222: soultes,
      223: netCost,
      224: minus(netPrice, fraction),
    },
    after: {
      acquired: sum(acquired, receivedValue, soulteReceived),
      soultes: sum(soultes, soulteReceived),
      netCost: sum(sellsAll ? ZERO : minus(netCost, fraction), receivedValue),
    },
  };
}

function shareOf(cost: Figure, part: Figure, whole: Figure): Figure {
  return cost && part && whole && cost.times(part).div(whole);
}
