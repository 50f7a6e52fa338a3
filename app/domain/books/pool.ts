import { type Decimal, ZERO } from "../ledger/decimal";
import { type Figure, minus, plus, shareOf, Tally } from "./figure";

/** All of one coin in one portfolio, at its weighted average cost. */
export class Pool {
  quantity = ZERO;
  cost: Figure = ZERO;
  readonly realised = new Tally();

  add(quantity: Decimal, cost: Figure): void {
    const before = this.quantity;
    this.quantity = before.plus(quantity);
    if (before.gt(0)) this.cost = plus(this.cost, cost);
    else if (this.quantity.lte(0)) this.cost = ZERO;
    // Afresh. What only makes up for an overdraft takes its share of the cost with it.
    else this.cost = before.isZero() ? cost : shareOf(cost, this.quantity, quantity);
  }

  /** Returns what those coins had cost. */
  take(quantity: Decimal): Figure {
    const { quantity: before, cost } = this;
    this.quantity = before.minus(quantity);
    if (this.quantity.gt(0)) {
      const share = shareOf(cost, quantity, before);
      this.cost = minus(cost, share);
      return share;
    }
    this.cost = ZERO;
    return this.quantity.isZero() ? cost : null;
  }
}
