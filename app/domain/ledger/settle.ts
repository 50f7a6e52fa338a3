import { Decimal, toText, ZERO } from "./decimal";
import type { Amount, Entry } from "./entry";
import { matchTransfers, movesCoins, type Transfer } from "./match-transfers";
import { compareEntries } from "./order";

/** The account of coins that the member keeps themselves. No typed name has a control character. */
export const OWN_WALLET = "\u0001wallet";

export interface SettledEntry extends Entry {
  /** Set on a transfer that ends in another portfolio. */
  toPortfolioId?: string;
}

export interface Settlement {
  /**
   * In order. A `withdrawal` of coins that is still here has no answer, and its coins count as
   * held. A `deposit` of coins that is still here has an unknown cost. Entries made from one stored
   * entry share its id.
   */
  entries: SettledEntry[];
  transfers: Transfer[];
  /** Deposits and withdrawals of coins that have no other side and no answer. */
  questions: Entry[];
}

/** What the member's wallet holds, by asset then by portfolio. */
type Wallet = Map<string, Map<string, Decimal>>;

/** Turns matching withdrawals and deposits into transfers, and answers into what they mean. */
export function settle(stored: readonly Entry[]): Settlement {
  const ordered = stored.toSorted(compareEntries);
  const transfers = matchTransfers(ordered);
  const matched = new Set<Entry>(transfers.flatMap((pair) => [pair.withdrawal, pair.deposit]));
  const wallet: Wallet = new Map();
  const entries: SettledEntry[] = [];
  const questions: Entry[] = [];

  for (const entry of ordered) {
    if (matched.has(entry)) continue;
    if (movesCoins(entry) && entry.answer) entries.push(...applyAnswer(entry, wallet));
    else entries.push(entry);
    if (movesCoins(entry) && !entry.answer) questions.push(entry);
  }
  for (const transfer of transfers) entries.push(...joinSides(transfer));
  return { entries: entries.sort(compareEntries), transfers, questions };
}

function joinSides({ withdrawal, deposit }: Transfer): SettledEntry[] {
  const { asset, quantity } = withdrawal.sent;
  const lost = new Decimal(quantity).minus(deposit.received.quantity);
  const transfer: SettledEntry = {
    ...withdrawal,
    ...destination(withdrawal.portfolioId, deposit),
    kind: "transfer",
    sent: deposit.received,
  };
  const networkFee = lost.gt(0) ? { asset, quantity: toText(lost) } : undefined;
  return [transfer, ...feeAlone(withdrawal, networkFee), ...feeAlone(deposit, deposit.fee)];
}

function applyAnswer(entry: Entry, wallet: Wallet): SettledEntry[] {
  const { answer, sent, received } = entry;
  const worth = answer?.worth ?? entry.worth;
  if (answer?.kind === "own-wallet") {
    if (received) return leaveWallet(entry, received, wallet);
    if (sent) enterWallet(entry.portfolioId, sent, wallet);
    return [{ ...entry, kind: "transfer", toAccount: OWN_WALLET }];
  }
  if (sent) return [{ ...entry, kind: answer?.kind === "gift" ? "gift" : "spend", worth }];
  if (answer?.kind !== "purchase") return [{ ...entry, kind: "reward", worth }];
  if (!worth) return [entry];
  // Paid for elsewhere: the money must not be taken from the account's own balance.
  return [
    { ...heading(entry), kind: "deposit", received: worth },
    { ...entry, kind: "buy", sent: worth },
  ];
}

function enterWallet(portfolioId: string, { asset, quantity }: Amount, wallet: Wallet): void {
  const held = wallet.get(asset) ?? new Map<string, Decimal>();
  wallet.set(asset, held.set(portfolioId, (held.get(portfolioId) ?? ZERO).plus(quantity)));
}

/** Coins come back with their cost as far as the wallet was seen to receive them. */
function leaveWallet(deposit: Entry, { asset, quantity }: Amount, wallet: Wallet): SettledEntry[] {
  const held = wallet.get(asset) ?? new Map<string, Decimal>();
  const entries: SettledEntry[] = [];
  let left = new Decimal(quantity);
  for (const portfolioId of new Set([deposit.portfolioId, ...held.keys()])) {
    const available = held.get(portfolioId) ?? ZERO;
    const taken = Decimal.min(left, available);
    if (taken.isZero()) continue;
    held.set(portfolioId, available.minus(taken));
    left = left.minus(taken);
    entries.push({
      ...heading(deposit),
      ...destination(portfolioId, deposit),
      portfolioId,
      kind: "transfer",
      account: OWN_WALLET,
      sent: { asset, quantity: toText(taken) },
    });
  }
  if (left.isZero()) return [...entries, ...feeAlone(deposit, deposit.fee)];
  return [...entries, { ...deposit, received: { asset, quantity: toText(left) } }];
}

function destination(
  fromPortfolioId: string,
  { account, portfolioId }: Entry,
): Pick<SettledEntry, "toAccount" | "toPortfolioId"> {
  if (portfolioId === fromPortfolioId) return { toAccount: account };
  return { toAccount: account, toPortfolioId: portfolioId };
}

function feeAlone(entry: Entry, fee: Amount | undefined): Entry[] {
  return fee ? [{ ...heading(entry), kind: "fee", fee }] : [];
}

function heading({ id, portfolioId, importId, timeMs, account }: Entry): Omit<Entry, "kind"> {
  return { id, portfolioId, importId, timeMs, account };
}
