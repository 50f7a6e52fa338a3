import type { Currency } from "../accounts/preferences";
import { type Figure, figureText, minus, Tally } from "../books/figure";
import type { AccountBooks, Position, Snapshot, Sum } from "../books/snapshot";
import { isCurrency } from "../ledger/currencies";
import { Decimal, toText } from "../ledger/decimal";
import type { DecimalText } from "../ledger/entry";
import type { Price, PriceBook } from "../prices/price-book";

export type DatedPrice = Omit<Price, "value"> & { value: DecimalText };

export interface ValuedHolding {
  asset: string;
  quantity: DecimalText;
  averageCost: DecimalText | null;
  price: DatedPrice | null;
  /** Null without a price, and for a negative quantity, which counts in no total. */
  value: DecimalText | null;
  /** Of the total value, as a fraction. */
  share: number | null;
  unrealised: DecimalText | null;
  /** The same, as a fraction of the cost. */
  unrealisedReturn: number | null;
}

export interface Totals {
  value: Sum;
  /** The part of `value` that is in legal currencies. */
  cash: Sum;
  fees: Sum;
  /** Null on simulated prices: a gain on real coins at invented prices would mislead. */
  gains: { realised: Sum; unrealised: Sum } | null;
}

export interface Valuation {
  currency: Currency;
  isSimulated: boolean;
  /** Largest first. */
  holdings: ValuedHolding[];
  accounts: (AccountBooks & { value: Sum })[];
  /** By coin that was ever sold. Empty on simulated prices. */
  realised: Pick<Position, "asset" | "realised">[];
  totals: Totals;
}

const AVERAGE_DIGITS = 20;

/** The books at the latest prices. Every total that a member sees comes from here. */
export function valueBooks(
  { positions, accounts, fees }: Snapshot,
  prices: PriceBook,
  { currency, nowMs }: { currency: Currency; nowMs: number },
): Valuation {
  const { isSimulated } = prices;
  const latest = new Map(positions.map((p) => [p.asset, prices.latest(p.asset, nowMs, currency)]));
  const held = positions.filter(({ quantity }) => isPositive(quantity));
  const worth = ({ asset, quantity }: { asset: string; quantity: DecimalText }): Figure =>
    latest.get(asset)?.value.times(quantity) ?? null;
  const gain = (position: Position): Figure =>
    isSimulated || position.cost === null
      ? null
      : minus(worth(position), new Decimal(position.cost));

  const value = sumOf(held.map(worth));
  const holdings = positions
    .filter(({ quantity }) => quantity !== "0")
    .map((position): ValuedHolding => {
      const { asset, quantity, cost } = position;
      const price = latest.get(asset);
      const own = isPositive(quantity) ? worth(position) : null;
      const unrealised = gain(position);
      return {
        asset,
        quantity,
        averageCost:
          cost && toText(new Decimal(cost).div(quantity).toSignificantDigits(AVERAGE_DIGITS)),
        price: price ? { ...price, value: figureText(price.value) } : null,
        value: own && figureText(own),
        share: own && (own.isZero() ? 0 : own.div(value.known).toNumber()),
        unrealised: unrealised && figureText(unrealised),
        unrealisedReturn: unrealised && Number(cost) ? unrealised.toNumber() / Number(cost) : null,
      };
    });

  const realised = new Tally();
  for (const position of positions) realised.addSum(position.realised);
  const coins = held.filter(({ asset }) => !isCurrency(asset));
  const gains = { realised: realised.toSum(), unrealised: sumOf(coins.map(gain)) };
  const cash = sumOf(held.filter(({ asset }) => isCurrency(asset)).map(worth));
  return {
    currency,
    isSimulated,
    holdings: holdings.sort((a, b) => (b.share ?? -1) - (a.share ?? -1)),
    accounts: accounts.map((account) => ({
      ...account,
      value: sumOf(account.balances.map(worth)),
    })),
    realised: isSimulated ? [] : positions.filter(wasSold).map(toRealised),
    totals: { value, cash, fees, gains: isSimulated ? null : gains },
  };
}

function isPositive(quantity: DecimalText): boolean {
  return Number(quantity) > 0;
}

function wasSold({ realised }: Position): boolean {
  return realised.known !== "0" || realised.unknownCount > 0;
}

function toRealised({ asset, realised }: Position): Valuation["realised"][number] {
  return { asset, realised };
}

function sumOf(terms: Figure[]): Sum {
  const tally = new Tally();
  for (const term of terms) tally.add(term);
  return tally.toSum();
}
