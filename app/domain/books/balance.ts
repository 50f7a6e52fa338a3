import { HOUR_MS } from "../durations";
import { Decimal, ZERO } from "../ledger/decimal";

/** An exchange may list a card payment, or a deposit, a little after the trade that used it. */
const LATE_ARRIVAL_MS = 3 * HOUR_MS;

/** One asset on one account. */
export class Balance {
  quantity = ZERO;
  /** Of a coin: since when, and how far, it has been seen below zero. */
  overdraft: { sinceMs: number; lowest: Decimal } | null = null;
  /** Of a currency: all that had to be supposed for it never to go below zero. */
  implied = ZERO;
  private advance = { quantity: ZERO, atMs: Number.NEGATIVE_INFINITY };

  constructor(
    readonly account: string,
    readonly asset: string,
  ) {}

  /** Brings a currency back to zero, and returns what that took. */
  coverShortfall(timeMs: number): Decimal {
    const shortfall = this.quantity.negated();
    this.quantity = ZERO;
    this.implied = this.implied.plus(shortfall);
    this.advance = { quantity: this.recentAdvance(timeMs).plus(shortfall), atMs: timeMs };
    return shortfall;
  }

  /** What is left of a deposit once it has stood for the money that was just supposed. */
  afterAdvance(timeMs: number, deposit: Decimal): Decimal {
    const repaid = Decimal.min(this.recentAdvance(timeMs), deposit);
    this.advance.quantity = this.advance.quantity.minus(repaid);
    this.implied = this.implied.minus(repaid);
    return deposit.minus(repaid);
  }

  watchOverdraft(timeMs: number): void {
    const { quantity, overdraft } = this;
    if (quantity.lt(0)) {
      const lowest = Decimal.min(quantity, overdraft?.lowest ?? ZERO);
      this.overdraft = { sinceMs: overdraft?.sinceMs ?? timeMs, lowest };
    } else if (overdraft && timeMs - overdraft.sinceMs <= LATE_ARRIVAL_MS) {
      this.overdraft = null;
    }
  }

  private recentAdvance(timeMs: number): Decimal {
    return timeMs - this.advance.atMs <= LATE_ARRIVAL_MS ? this.advance.quantity : ZERO;
  }
}
