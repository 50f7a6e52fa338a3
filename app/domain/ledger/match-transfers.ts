import { HOUR_MS } from "../durations";
import { groupBy } from "../group-by";
import { isCurrency } from "./currencies";
import type { Amount, Entry } from "./entry";
import { isUnnamed } from "./unnamed-accounts";

export interface Transfer {
  withdrawal: Entry & { sent: Amount };
  deposit: Entry & { received: Amount };
}

/** Early, because two files may have been read in different time zones. */
const EARLY_MS = 3 * HOUR_MS;
const LATE_MS = 72 * HOUR_MS;
const IN_PLACE_MS = 1000;
/** The share of the amount that a network fee may take when the file does not list it. */
const MAX_SHORTFALL = 0.05;
/** Keeps the work linear in a ledger with thousands of deposits a day. */
const MAX_CANDIDATES = 200;

type Candidate = Transfer & { shortfall: number; delayMs: number };

/**
 * Pairs withdrawals with the deposits that they became on another account: the closest amounts
 * first, then the closest times. Takes entries in the order of `compareEntries`.
 */
export function matchTransfers(entries: readonly Entry[]): Transfer[] {
  const deposits = groupBy(entries.filter(isOpenDeposit), ({ received }) => received.asset);
  const candidates = entries
    .filter(isOpenWithdrawal)
    .flatMap((withdrawal) => candidatesOf(withdrawal, deposits.get(withdrawal.sent.asset) ?? []))
    .sort(byLikelihood);

  const taken = new Set<Entry>();
  const transfers: Transfer[] = [];
  for (const { withdrawal, deposit } of candidates) {
    if (taken.has(withdrawal) || taken.has(deposit)) continue;
    taken.add(withdrawal).add(deposit);
    transfers.push({ withdrawal, deposit });
  }
  return transfers;
}

/** A deposit or a withdrawal of coins. Currencies come from a bank and go back to it. */
export function movesCoins({ kind, sent, received }: Entry): boolean {
  const amount = sent ?? received;
  return (kind === "deposit" || kind === "withdrawal") && !!amount && !isCurrency(amount.asset);
}

/** « My own wallet » still matches, for the day when that wallet's history is imported. */
function isOpen(entry: Entry): boolean {
  return movesCoins(entry) && (!entry.answer || entry.answer.kind === "own-wallet");
}

function isOpenDeposit(entry: Entry): entry is Transfer["deposit"] {
  return entry.kind === "deposit" && isOpen(entry);
}

function isOpenWithdrawal(entry: Entry): entry is Transfer["withdrawal"] {
  return entry.kind === "withdrawal" && isOpen(entry);
}

function candidatesOf(
  withdrawal: Transfer["withdrawal"],
  deposits: Transfer["deposit"][],
): Candidate[] {
  const sent = Number(withdrawal.sent.quantity);
  const start = firstFrom(deposits, withdrawal.timeMs - EARLY_MS);
  const found: Candidate[] = [];
  for (const deposit of deposits.slice(start, start + MAX_CANDIDATES)) {
    const delayMs = deposit.timeMs - withdrawal.timeMs;
    if (delayMs > LATE_MS) break;
    const shortfall = 1 - Number(deposit.received.quantity) / sent;
    const isElsewhere =
      deposit.account !== withdrawal.account ||
      deposit.portfolioId !== withdrawal.portfolioId ||
      // Without a name, only the order of the two tells a move from a passage through one account.
      (isUnnamed(deposit.account) && delayMs >= 0);
    // How Coinbase writes ETH2 becoming ETH.
    const isInPlace = shortfall === 0 && Math.abs(delayMs) <= IN_PLACE_MS;
    if ((isElsewhere || isInPlace) && shortfall >= 0 && shortfall <= MAX_SHORTFALL) {
      found.push({ withdrawal, deposit, shortfall, delayMs });
    }
  }
  return found;
}

function byLikelihood(a: Candidate, b: Candidate): number {
  return (
    a.shortfall - b.shortfall ||
    Number(a.delayMs < 0) - Number(b.delayMs < 0) ||
    Math.abs(a.delayMs) - Math.abs(b.delayMs)
  );
}

function firstFrom(entries: readonly Entry[], timeMs: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((entries[middle] as Entry).timeMs < timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}
