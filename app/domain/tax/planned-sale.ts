import { type Figure, minus } from "../books/figure";
import { Decimal, toText, ZERO } from "../ledger/decimal";
import { type Assessment, assess } from "./assess";
import { type Column, fillColumn } from "./form-2086";
import { type Disposal, valueSale } from "./operations";
import type { TaxPosition } from "./replay";

export interface PlannedSale {
  timeMs: number;
  asset: string;
  quantity: Decimal;
  /** Of one coin, in `currency`. */
  price: Decimal;
  currency: string;
  feeRate: Decimal;
}

export interface SaleEffect {
  column: Column;
  before: Assessment;
  after: Assessment;
  /** Negative when a loss offsets the year's earlier gains. */
  extraTax: Figure;
}

/** What one more sale would do to the year. Prices that it lacks are noted by the valuer. */
export function effectOfSale(position: TaxPosition, sale: PlannedSale): SaleEffect {
  const { year, sales, basis, holdings, valuer } = position;
  const { column } = fillColumn(basis, valueSale(toDisposal(sale), holdings, valuer));
  const earlier = sales.map((each) => each.column);
  const [before, after] = [assess(year, earlier), assess(year, [...earlier, column])];
  return { column, before, after, extraTax: minus(after.tax, before.tax) };
}

/** What the member may spend: a tax that the sale lowers is no money in hand. */
export function keptAfterTax({ column, extraTax }: SaleEffect): Figure {
  return minus(column[218], extraTax && Decimal.max(extraTax, ZERO));
}

function toDisposal({ timeMs, asset, quantity, price, currency, feeRate }: PlannedSale): Disposal {
  const proceeds = quantity.times(price);
  return {
    timeMs,
    kind: "sell",
    account: "",
    sent: { asset, quantity: toText(quantity) },
    received: { asset: currency, quantity: toText(proceeds) },
    fee: { asset: currency, quantity: toText(proceeds.times(feeRate)) },
  };
}
