import type { Movement } from "../ledger/entry";
import { compareText } from "../ledger/order";
import { OWN_WALLET } from "../ledger/settle";
import { parisYearStartMs } from "../paris";
import { isCoin } from "./holdings";
import { type Custody, custodyOf } from "./platforms";

export interface TaxAccount {
  name: string;
  custody: Custody;
  firstUsedMs: number;
  /** An idle account is declared too, unless it was closed before the year. */
  wasUsedInYear: boolean;
}

const ORDER: readonly Custody[] = ["foreign", "unsure", "french", "wallet"];

type Use = { firstMs: number; lastMs: number; heldCoins: boolean };

/** Every account opened by the end of the year, but for banks: those that never saw a coin. */
export function accountsOf(year: number, entries: readonly Movement[]): TaxAccount[] {
  const [startMs, endMs] = [parisYearStartMs(year), parisYearStartMs(year + 1)];
  const uses = new Map<string, Use>();
  for (const { timeMs, account, toAccount, sent, received } of entries) {
    if (timeMs >= endMs) break;
    for (const name of [account, toAccount]) {
      if (name === undefined || name === OWN_WALLET) continue;
      const use = uses.get(name) ?? { firstMs: timeMs, lastMs: timeMs, heldCoins: false };
      use.lastMs = timeMs;
      use.heldCoins ||= isCoin(sent) || isCoin(received);
      uses.set(name, use);
    }
  }
  const accounts = [...uses].flatMap(([name, { firstMs, lastMs, heldCoins }]): TaxAccount[] => {
    const custody = custodyOf(name);
    if (custody === "unsure" && !heldCoins) return [];
    return [{ name, custody, firstUsedMs: firstMs, wasUsedInYear: lastMs >= startMs }];
  });
  return accounts.sort(
    (a, b) => ORDER.indexOf(a.custody) - ORDER.indexOf(b.custody) || compareText(a.name, b.name),
  );
}
