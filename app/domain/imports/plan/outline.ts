import type { Movement } from "../../ledger/entry";

/** The little of a movement, or of the fills of one order, that tells whether two are alike. */
export interface Outline<T> {
  /** Such as `EUR>BTC`, `>ETH` or `BNB>`. */
  flow: string;
  timeMs: number;
  account: string;
  sent: number;
  received: number;
  owners: T[];
}

/** A transfer has two: one file shows it as a withdrawal, and another as a deposit. */
export function outlinesOf<T extends { movement: Movement }>(owner: T): Outline<T>[] {
  const { timeMs, kind, account, toAccount, received, fee } = owner.movement;
  const sent = kind === "fee" ? fee : owner.movement.sent;
  const outline = {
    flow: `${sent?.asset ?? ""}>${received?.asset ?? ""}`,
    timeMs,
    account: account.toLowerCase(),
    sent: Number(sent?.quantity ?? 0),
    received: Number(received?.quantity ?? 0),
    owners: [owner],
  };
  if (!toAccount) return [outline];
  const arrival = { flow: `>${sent?.asset}`, account: toAccount.toLowerCase() };
  return [outline, { ...outline, ...arrival, sent: 0, received: outline.sent }];
}

/** One layout lists each fill of an order where another gives their total. */
export function mergeFills<T>(outlines: readonly Outline<T>[]): Outline<T>[] {
  const merged = new Map<string, Outline<T>>();
  for (const outline of outlines) {
    const key = `${outline.flow} ${secondOf(outline)} ${outline.account}`;
    const total = merged.get(key) ?? { ...outline, sent: 0, received: 0, owners: [] };
    merged.set(key, total);
    total.sent += outline.sent;
    total.received += outline.received;
    total.owners.push(...outline.owners);
  }
  return [...merged.values()];
}

export function secondOf({ timeMs }: { timeMs: number }): number {
  return Math.floor(timeMs / 1000);
}

/** The larger relative gap between their amounts. */
export function amountGap(a: Outline<unknown>, b: Outline<unknown>): number {
  const gapOf = (x: number, y: number): number => (x === y ? 0 : Math.abs(x - y) / Math.max(x, y));
  return Math.max(gapOf(a.sent, b.sent), gapOf(a.received, b.received));
}
