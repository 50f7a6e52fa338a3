import { isCurrency } from "../ledger/currencies";
import { Decimal } from "../ledger/decimal";
import type { Amount, Entry } from "../ledger/entry";
import { movesCoins } from "../ledger/match-transfers";
import type { SettledEntry } from "../ledger/settle";
import type { Appraiser } from "./appraiser";
import { minus } from "./figure";
import type { Journal } from "./journal";
import { postTrade, type Trade } from "./post-trade";
import { UNEXPLAINED } from "./snapshot";

export interface Posting {
  journal: Journal;
  /** The journal of the portfolio where a transfer ends. */
  destination: Journal;
  appraiser: Appraiser;
}

export function postEntry(entry: SettledEntry, posting: Posting): void {
  const { journal, appraiser } = posting;
  const { sent, received, fee } = entry;
  if (sent && received) {
    postTrade(journal, entry as Trade, appraiser);
    return;
  }
  if (received) postArrival(entry, received, posting);
  if (sent) {
    const account = movesCoins(entry) ? UNEXPLAINED : entry.toAccount;
    if (account) postTransfer(entry, sent, account, posting);
    else postDeparture(entry, sent, posting);
  }
  if (!fee) return;
  // No sale: the coins leave at their average cost, which stays as it was.
  journal.send(entry, fee.asset, new Decimal(fee.quantity));
  journal.fees.add(appraiser.value(fee));
}

function postArrival(entry: Entry, amount: Amount, { journal, appraiser }: Posting): void {
  const { asset } = amount;
  const isDeposit = entry.kind === "deposit";
  const stated = new Decimal(amount.quantity);
  const isCash = isCurrency(asset);
  const quantity =
    isDeposit && isCash ? journal.balance(entry, asset).afterAdvance(entry.timeMs, stated) : stated;
  const cost = isDeposit || isCash ? null : appraiser.value(entry.worth, amount);
  journal.receive(entry, asset, quantity, cost);
  // A reward is the portfolio's own yield. A gift or a payment is brought to it.
  if (isDeposit || entry.answer) journal.holding(asset).noteFlow(entry.timeMs, quantity.toNumber());
}

function postDeparture(entry: Entry, amount: Amount, { journal, appraiser }: Posting): void {
  const { asset } = amount;
  const cost = journal.send(entry, asset, new Decimal(amount.quantity));
  const holding = journal.holding(asset);
  holding.noteFlow(entry.timeMs, -Number(amount.quantity));
  if (entry.kind === "spend" && !isCurrency(asset)) {
    holding.pool.realised.add(minus(appraiser.value(entry.worth, amount), cost));
  }
}

function postTransfer(entry: Entry, amount: Amount, account: string, posting: Posting): void {
  const { journal, destination } = posting;
  const { timeMs } = entry;
  const { asset } = amount;
  const quantity = new Decimal(amount.quantity);
  if (destination === journal) {
    journal.shift(entry, asset, quantity.negated());
    journal.shift({ timeMs, account }, asset, quantity);
    return;
  }
  destination.receive({ timeMs, account }, asset, quantity, journal.send(entry, asset, quantity));
  journal.holding(asset).noteFlow(timeMs, -quantity.toNumber());
  destination.holding(asset).noteFlow(timeMs, quantity.toNumber());
}
