import { isCurrency } from "../ledger/currencies";
import { type Decimal, ZERO } from "../ledger/decimal";
import { Balance } from "./balance";
import { dayOf } from "./days";
import { type Figure, Tally } from "./figure";
import { Holding } from "./holding";

export type Place = { timeMs: number; account: string };

/** One portfolio while its entries are replayed, oldest first. */
export class Journal {
  readonly holdings = new Map<string, Holding>();
  readonly accounts = new Map<string, { lastEntryMs: number; balances: Map<string, Balance> }>();
  readonly fees = new Tally();
  /** By asset, the first moment of each day on which a figure needed a price and had none. */
  readonly missingPrices = new Map<string, number[]>();
  private readonly touched = new Set<Balance>();

  holding(asset: string): Holding {
    return obtain(this.holdings, asset, () => new Holding());
  }

  balance({ account, timeMs }: Place, asset: string): Balance {
    const held = obtain(this.accounts, account, () => ({
      lastEntryMs: timeMs,
      balances: new Map<string, Balance>(),
    }));
    held.lastEntryMs = timeMs;
    return obtain(held.balances, asset, () => new Balance(account, asset));
  }

  /** Changes an account, and not the portfolio's total. */
  shift(place: Place, asset: string, change: Decimal): void {
    const balance = this.balance(place, asset);
    balance.quantity = balance.quantity.plus(change);
    this.touched.add(balance);
  }

  receive(place: Place, asset: string, quantity: Decimal, cost: Figure): void {
    this.shift(place, asset, quantity);
    this.holding(asset).pool.add(quantity, isCurrency(asset) ? null : cost);
  }

  /** Returns what the coins had cost. */
  send(place: Place, asset: string, quantity: Decimal): Figure {
    this.shift(place, asset, quantity.negated());
    return this.holding(asset).pool.take(quantity);
  }

  noteMissingPrice(asset: string, timeMs: number): void {
    const timesMs = obtain(this.missingPrices, asset, () => []);
    const lastMs = timesMs.at(-1);
    if (lastMs === undefined || dayOf(lastMs) !== dayOf(timeMs)) timesMs.push(timeMs);
  }

  /** Balances are judged once all the entries of an instant are in. */
  closeInstant(timeMs: number): void {
    for (const balance of this.touched) {
      if (!isCurrency(balance.asset)) balance.watchOverdraft(timeMs);
      else if (balance.quantity.lt(ZERO)) this.supposeDeposit(balance, timeMs);
    }
    for (const { asset } of this.touched) this.holding(asset).close(timeMs);
    this.touched.clear();
  }

  private supposeDeposit(balance: Balance, timeMs: number): void {
    const shortfall = balance.coverShortfall(timeMs);
    const holding = this.holding(balance.asset);
    holding.pool.add(shortfall, null);
    holding.noteFlow(timeMs, shortfall.toNumber());
  }
}

export function obtain<T>(map: Map<string, T>, key: string, create: () => T): T {
  const found = map.get(key);
  if (found) return found;
  const created = create();
  map.set(key, created);
  return created;
}
