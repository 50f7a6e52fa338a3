import { toCents } from "./figure";
import { keptAfterTax, type SaleEffect } from "./planned-sale";
import type { TaxPosition } from "./replay";
import { type Doubts, doubtsOf, type Euros } from "./report";
import { type PricesToAsk, pricesToAsk } from "./valuer";

/** A planned sale's effect on the year, as it is shown. */
export interface SaleTax {
  year: number;
  gain: Euros;
  netGainBefore: Euros;
  taxBefore: Euros;
  taxAfter: Euros;
  extraTax: Euros;
  /** After the fee and the tax that the sale adds. */
  kept: Euros;
  /** Where the year stands with the exemption once the sale is made. */
  threshold: "under" | "crossed" | "over" | null;
  missing: PricesToAsk;
  doubts: Doubts;
}

export function toSaleTax(position: TaxPosition, effect: SaleEffect): SaleTax {
  const { column, before, after, extraTax } = effect;
  return {
    year: position.year,
    gain: toCents(column[224]),
    netGainBefore: toCents(before.netGain),
    taxBefore: toCents(before.tax),
    taxAfter: toCents(after.tax),
    extraTax: toCents(extraTax),
    kept: toCents(keptAfterTax(effect)),
    threshold: thresholdOf(effect),
    missing: pricesToAsk(extraTax && column[224] ? [] : position.valuer.missing()),
    doubts: doubtsOf(position),
  };
}

function thresholdOf({ before, after }: SaleEffect): SaleTax["threshold"] {
  if (after.exempt === null) return null;
  if (after.exempt) return "under";
  return before.exempt ? "crossed" : "over";
}
