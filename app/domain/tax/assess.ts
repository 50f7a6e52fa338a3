import type { Figure } from "../books/figure";
import { Decimal, ZERO } from "../ledger/decimal";
import { sum } from "./figure";
import type { Column } from "./form-2086";
import { EXEMPTION_EUROS, rateOf } from "./rates";

export interface Assessment {
  /** Line 51: the sum of the lines 218. */
  netProceeds: Figure;
  /** Line 224: the year's losses offset its gains, and are never carried forward. */
  netGain: Figure;
  exempt: boolean | null;
  /** What form 2042-C takes: nothing in an exempt year, else the gain or the loss. */
  declared: Figure;
  tax: Figure;
}

export function assess(year: number, columns: readonly Column[]): Assessment {
  let [netProceeds, netGain, knownProceeds]: [Figure, Figure, Decimal] = [ZERO, ZERO, ZERO];
  for (const column of columns) {
    netProceeds = sum(netProceeds, column[218]);
    netGain = sum(netGain, column[224]);
    knownProceeds = knownProceeds.plus(column[218] ?? 0);
  }
  const isOverThreshold = knownProceeds.toDecimalPlaces(2).gt(EXEMPTION_EUROS);
  // An unknown sale cannot bring the total back under the threshold, but may take it over.
  const exempt = isOverThreshold ? false : netProceeds && true;
  const declared = exempt ? ZERO : netGain;
  const tax = declared && Decimal.max(declared, 0).times(rateOf(year).total);
  return { netProceeds, netGain, exempt, declared, tax };
}
