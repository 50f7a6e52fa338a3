import type { Amount, Entry, EntryKind } from "./entry";

/** Within one instant, what brings coins comes before what takes them. */
const RANK: Record<EntryKind, number> = {
  deposit: 0,
  reward: 1,
  buy: 2,
  swap: 3,
  transfer: 4,
  sell: 5,
  spend: 6,
  gift: 7,
  withdrawal: 8,
  fee: 9,
};

/** A total order. Ids, which are random, only part entries that say the same thing. */
export function compareEntries(a: Entry, b: Entry): number {
  return (
    a.timeMs - b.timeMs ||
    RANK[a.kind] - RANK[b.kind] ||
    compareText(contentOf(a), contentOf(b)) ||
    compareText(a.id, b.id)
  );
}

export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

function contentOf(entry: Entry): string {
  const { account, toAccount, sent, received, fee, cash, worth, answer, portfolioId } = entry;
  const amounts = [sent, received, fee, cash, worth, answer?.worth].map(amountText);
  return [account, toAccount, ...amounts, cash?.direction, answer?.kind, portfolioId].join("\n");
}

function amountText(amount: Amount | undefined): string {
  return amount ? `${amount.asset} ${amount.quantity}` : "";
}
