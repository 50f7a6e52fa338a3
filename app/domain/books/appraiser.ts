import type { Currency } from "../accounts/preferences";
import { isCurrency } from "../ledger/currencies";
import { Decimal } from "../ledger/decimal";
import type { Amount } from "../ledger/entry";
import type { PriceBook } from "../prices/price-book";
import type { Figure } from "./figure";
import type { Journal } from "./journal";

/** Values the amounts of one entry, at its time. */
export class Appraiser {
  constructor(
    private readonly prices: PriceBook,
    private readonly currency: Currency,
    private readonly journal: Journal,
    private readonly timeMs: number,
  ) {}

  /** Null without a price. Nobody is told: the caller has another way. */
  tryValue({ asset, quantity }: Amount): Figure {
    if (asset === this.currency) return new Decimal(quantity);
    return this.prices.at(asset, this.timeMs, this.currency)?.value.times(quantity) ?? null;
  }

  /** The value of the first amount that has a price. Without any, the member is asked for one. */
  value(...choices: (Amount | undefined)[]): Figure {
    const amounts = choices.filter((amount) => amount !== undefined);
    for (const amount of amounts) {
      const value = this.tryValue(amount);
      if (value) return value;
    }
    const wanted = amounts.find(({ asset }) => isCurrency(asset)) ?? amounts.at(-1);
    if (wanted) this.journal.noteMissingPrice(wanted.asset, this.timeMs);
    return null;
  }
}
