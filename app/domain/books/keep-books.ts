import type { Currency } from "../accounts/preferences";
import { isCurrency } from "../ledger/currencies";
import type { SettledEntry, Settlement } from "../ledger/settle";
import type { PriceBook } from "../prices/price-book";
import { Appraiser } from "./appraiser";
import { closeJournal } from "./close-journal";
import { Journal, obtain } from "./journal";
import { postEntry } from "./post-entry";
import type { Books } from "./snapshot";

/** The longest chain of swaps within one instant that is put back in order. */
const MAX_PASSES = 8;

/**
 * The books of each portfolio that has an entry. Takes all of a member's entries, since a transfer
 * between portfolios carries its cost.
 */
export function keepBooks(
  { entries, questions }: Settlement,
  prices: PriceBook,
  currency: Currency,
): Map<string, Books> {
  const journals = new Map<string, Journal>();
  const journalOf = (portfolioId: string): Journal =>
    obtain(journals, portfolioId, () => new Journal());
  const open = new Set<Journal>();

  function post(entry: SettledEntry): void {
    const journal = journalOf(entry.portfolioId);
    const destination = journalOf(entry.toPortfolioId ?? entry.portfolioId);
    const appraiser = new Appraiser(prices, currency, journal, entry.timeMs);
    postEntry(entry, { journal, destination, appraiser });
    open.add(journal).add(destination);
  }

  function isFunded({ portfolioId, sent }: SettledEntry): boolean {
    if (!sent || isCurrency(sent.asset)) return true;
    return journalOf(portfolioId).holding(sent.asset).pool.quantity.gte(sent.quantity);
  }

  for (const [timeMs, instant] of byInstant(entries)) {
    // Of two swaps in one second, the one that spends the other's coins must wait for it.
    let waiting = instant;
    for (let pass = 0; pass < MAX_PASSES && waiting.length > 1; pass++) {
      const unfunded: SettledEntry[] = [];
      for (const entry of waiting) {
        if (isFunded(entry)) post(entry);
        else unfunded.push(entry);
      }
      waiting = unfunded;
    }
    for (const entry of waiting) post(entry);
    for (const journal of open) journal.closeInstant(timeMs);
    open.clear();
  }

  return new Map(
    Array.from(journals, ([id, journal]) => {
      const asked = questions.filter(({ portfolioId }) => portfolioId === id);
      return [id, closeJournal(journal, asked.length)];
    }),
  );
}

function* byInstant(entries: readonly SettledEntry[]): Generator<[number, SettledEntry[]]> {
  let start = 0;
  for (const [index, { timeMs }] of entries.entries()) {
    if (entries[index + 1]?.timeMs === timeMs) continue;
    yield [timeMs, entries.slice(start, index + 1)];
    start = index + 1;
  }
}
