import type { Currency } from "../accounts/preferences";
import { type DayRow, dayOf, unpackDays } from "../books/days";
import type { Books } from "../books/snapshot";
import { DAY_MS } from "../durations";
import { isCurrency } from "../ledger/currencies";
import type { PriceBook } from "../prices/price-book";

/** The part of the portfolio that has a price, over one UTC day. */
export interface DayValue {
  /** The end of the day, or now. */
  timeMs: number;
  /** Yesterday's holdings at yesterday's prices, and today's at today's. */
  opening: number;
  closing: number;
  /** From and to the outside. */
  inflow: number;
  outflow: number;
  /** What trades moved into coins that have no price, less what they moved out. */
  setAside: number;
  unpriced: string[];
  /** The price of a bitcoin at the end of the day before, and of this one. */
  bitcoinBefore: number | null;
  bitcoin: number | null;
}

export interface Span {
  currency: Currency;
  nowMs: number;
  /** How many days to cover, back from the last. By default, all since the first entry. */
  dayCount?: number;
}

/** Oldest first, up to the last entry or the latest price of a coin, whichever is later. */
export function dailyValues({ snapshot, days }: Books, prices: PriceBook, span: Span): DayValue[] {
  const { currency, nowMs, dayCount = Number.POSITIVE_INFINITY } = span;
  const tracks = unpackDays(days);
  const assets = snapshot.positions.map(({ asset }) => asset);
  const moved = tracks.flatMap((rows) => [rows[0]?.day ?? [], rows.at(-1)?.day ?? []].flat());
  if (moved.length === 0) return [];

  const quoted = assets
    .map((asset) => (isCurrency(asset) ? null : prices.latest(asset, nowMs, currency)))
    .flatMap((price) => (price && price.origin !== "peg" ? [price.atMs] : []));
  const pricedUntilMs = quoted.length > 0 ? Math.min(Math.max(...quoted), nowMs) : nowMs;
  const lastDay = Math.max(...moved, dayOf(pricedUntilMs - 1));
  const firstDay = Math.max(Math.min(...moved), lastDay - dayCount + 1);

  /** The last day, and any after the latest price, take that price: the curve ends on the total. */
  function pricer(asset: string): (day: number) => number | null {
    const latest = prices.latest(asset, nowMs, currency);
    const last = latest?.value.toNumber() ?? null;
    return (day) => {
      if (day === lastDay) return last;
      const closeMs = (day + 1) * DAY_MS;
      const close = prices.roughly(asset, closeMs - 1, currency);
      return close ?? (latest && closeMs > latest.atMs ? last : null);
    };
  }

  const bitcoinOn = pricer("BTC");
  const length = lastDay - firstDay + 1;
  const bitcoins = Array.from({ length: length + 1 }, (_, at) => bitcoinOn(firstDay - 1 + at));
  const values = Array.from({ length }, (_, index): DayValue => {
    const day = firstDay + index;
    const timeMs = Math.min((day + 1) * DAY_MS - 1, nowMs);
    const amounts = { opening: 0, closing: 0, inflow: 0, outflow: 0, setAside: 0 };
    const [bitcoinBefore, bitcoin] = [bitcoins[index] ?? null, bitcoins[index + 1] ?? null];
    return { timeMs, ...amounts, unpriced: [], bitcoinBefore, bitcoin };
  });
  for (const [index, asset] of assets.entries()) {
    addAsset(values, firstDay, { asset, rows: tracks[index] ?? [], priceOn: pricer(asset) });
  }
  return values;
}

type Track = { asset: string; rows: DayRow[]; priceOn(day: number): number | null };

function addAsset(values: DayValue[], firstDay: number, { asset, rows, priceOn }: Track): void {
  let next = rows.findLastIndex(({ day }) => day < firstDay) + 1;
  let quantity = rows[next - 1]?.quantity ?? 0;
  let price = priceOn(firstDay - 1);

  for (const [index, value] of values.entries()) {
    const day = firstDay + index;
    const row = rows[next]?.day === day ? rows[next++] : undefined;
    if (!row && quantity === 0) continue;
    const before = { quantity, price };
    quantity = row?.quantity ?? quantity;
    price = priceOn(day);
    if (price === null) {
      value.unpriced.push(asset);
      value.setAside += row?.invested ?? 0;
      continue;
    }
    // A price that appears is no gain.
    value.opening += before.quantity * (before.price ?? price);
    value.closing += quantity * price;
    value.inflow += (row?.inflow ?? 0) * price;
    value.outflow += (row?.outflow ?? 0) * price;
  }
}
