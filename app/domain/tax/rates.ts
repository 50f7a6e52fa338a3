import { Decimal } from "../ledger/decimal";
import type { DecimalText } from "../ledger/entry";

/** Article 150 VH bis applies to sales from this year on. */
export const FIRST_TAX_YEAR = 2019;

/** A later year takes the last rate, and its report says that this is assumed. */
const LAST_CHECKED_YEAR = 2026;

/** A year whose sale prices, net of fees, total no more than this is exempt. */
export const EXEMPTION_EUROS = 305;

/** By year of sale, newest first. */
const FLAT_TAX = [
  // LFSS 2026, article 12. Most sources apply it to the sales of 2025; some start in 2026.
  { fromYear: 2025, incomeTax: "0.128", socialLevies: "0.186" },
  { fromYear: FIRST_TAX_YEAR, incomeTax: "0.128", socialLevies: "0.172" },
] as const;

export interface TaxRate {
  incomeTax: DecimalText;
  socialLevies: DecimalText;
  total: DecimalText;
  certainty: "settled" | "disputed" | "assumed";
}

export function rateOf(year: number): TaxRate {
  const row = FLAT_TAX.find(({ fromYear }) => fromYear <= year);
  if (!row) throw new RangeError(`No flat tax before ${FIRST_TAX_YEAR}`);
  const { incomeTax, socialLevies } = row;
  const total = Decimal.add(incomeTax, socialLevies).toFixed();
  return { incomeTax, socialLevies, total, certainty: certaintyOf(year) };
}

function certaintyOf(year: number): TaxRate["certainty"] {
  if (year > LAST_CHECKED_YEAR) return "assumed";
  return year === 2025 ? "disputed" : "settled";
}
