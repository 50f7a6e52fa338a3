import type { Amount } from "../ledger/entry";

/** A spreadsheet saves 0.000037835729 as 3.78357E-05, and the row must keep its key. */
const SIGNIFICANT_DIGITS = 6;

export function amountKey(amount: Amount | undefined): string {
  return amount
    ? `${Number(Number(amount.quantity).toPrecision(SIGNIFICANT_DIGITS))} ${amount.asset}`
    : "";
}

export function secondOf(timeMs: number): number {
  return Math.floor(timeMs / 1000);
}

/** Numbers identical rows, so that each has a key of its own. */
export class KeyCounter {
  private readonly taken: Set<string>;
  /** Only for the identities seen more than once: most are not. */
  private readonly copies = new Map<string, number>();

  constructor(taken: Iterable<string> = []) {
    this.taken = new Set(taken);
  }

  has(identity: string): boolean {
    return this.taken.has(identity);
  }

  next(identity: string): string {
    let key = identity;
    while (this.taken.has(key)) {
      const copy = (this.copies.get(identity) ?? 1) + 1;
      this.copies.set(identity, copy);
      key = `${identity}#${copy}`;
    }
    this.taken.add(key);
    return key;
  }
}

export function identityOfKey(key: string): string {
  return key.replace(/#\d+$/, "");
}
