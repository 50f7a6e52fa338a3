import { isCurrency } from "../ledger/currencies";
import { type Decimal, toText, ZERO } from "../ledger/decimal";
import { compareText } from "../ledger/order";
import type { Balance } from "./balance";
import { packDays } from "./days";
import { figureText } from "./figure";
import type { Holding } from "./holding";
import type { Journal } from "./journal";
import type { Books, Overdraft, Position, Snapshot } from "./snapshot";

const MISSING_TIMES_KEPT = 10;

export function closeJournal(journal: Journal, questionCount: number): Books {
  const holdings = inOrder(journal.holdings);
  const accounts = inOrder(journal.accounts).map(([name, { lastEntryMs, balances }]) => ({
    name,
    lastEntryMs,
    balances: inOrder(balances).map(([, balance]) => balance),
  }));
  const balances = accounts.flatMap((account) => account.balances);

  const snapshot: Snapshot = {
    positions: holdings.map(([asset, holding]) => toPosition(asset, holding)),
    accounts: accounts.map((account) => ({
      ...account,
      balances: account.balances
        .filter(({ quantity }) => !quantity.isZero())
        .map(({ asset, quantity }) => ({ asset, quantity: toText(quantity) })),
    })),
    fees: journal.fees.toSum(),
    impliedDeposits: impliedDeposits(balances),
    overdrafts: balances.flatMap(toOverdraft),
    missingPrices: inOrder(journal.missingPrices).map(([asset, timesMs]) => ({
      asset,
      dayCount: timesMs.length,
      timesMs: timesMs.slice(0, MISSING_TIMES_KEPT),
    })),
    questionCount,
  };
  return { snapshot, days: packDays(holdings.map(([, { rows }]) => rows)) };
}

function toPosition(asset: string, { pool }: Holding): Position {
  const { quantity, cost, realised } = pool;
  const hasCost = cost && quantity.gt(0) && !isCurrency(asset);
  return {
    asset,
    quantity: toText(quantity),
    cost: hasCost ? figureText(cost) : null,
    realised: realised.toSum(),
  };
}

function impliedDeposits(balances: Balance[]): Snapshot["impliedDeposits"] {
  const totals = new Map<string, Decimal>();
  for (const { asset, implied } of balances) {
    if (implied.gt(0)) totals.set(asset, implied.plus(totals.get(asset) ?? ZERO));
  }
  return inOrder(totals).map(([asset, total]) => ({ asset, quantity: toText(total) }));
}

function toOverdraft({ account, asset, overdraft }: Balance): Overdraft[] {
  if (!overdraft) return [];
  return [{ account, asset, sinceMs: overdraft.sinceMs, lowest: toText(overdraft.lowest) }];
}

function inOrder<T>(map: Map<string, T>): [string, T][] {
  return [...map].sort(([a], [b]) => compareText(a, b));
}
