import { isCurrency } from "../ledger/currencies";
import { Decimal, toText } from "../ledger/decimal";
import type { StatedBalance } from "./layout";
import type { BalanceCheck, BalanceGap } from "./reading";

type BalanceRow = Omit<StatedBalance, "pocket"> & { line: number };

/** Exchanges round each column by itself, to this last decimal. */
const CURRENCY_ROUNDING = "0.0001";
const COIN_ROUNDING = "0.00000001";

/**
 * Each row must start from a balance that another row left, but for the oldest. No order is assumed
 * beyond that: files are sorted either way, and exchanges settle some operations out of turn.
 */
export class BalanceLog {
  private readonly pockets = new Map<string, BalanceRow[]>();

  add(line: number, { pocket, asset, timeMs, change, balance }: StatedBalance): void {
    const rows = this.pockets.get(pocket) ?? [];
    this.pockets.set(pocket, rows);
    rows.push({ line, asset: rows[0]?.asset ?? asset, timeMs, change, balance });
  }

  check(): BalanceCheck | null {
    const pockets = [...this.pockets.values()];
    if (pockets.length === 0) return null;
    const checkedRows = pockets.reduce((count, rows) => count + rows.length - 1, 0);
    return { checkedRows, gaps: pockets.flatMap(findGaps).sort((a, b) => a.line - b.line) };
  }
}

function findGaps(rows: BalanceRow[]): BalanceGap[] {
  const opening = openingOf(rows.sort((a, b) => a.timeMs - b.timeMs));
  const left = new Map<string, number>();
  for (const { balance } of rows) left.set(balance, (left.get(balance) ?? 0) + 1);

  const gaps: BalanceGap[] = [];
  let previous = opening;
  for (const row of rows) {
    if (row === opening) continue;
    const before = balanceBefore(row);
    const count = left.get(before);
    if (count) left.set(before, count - 1);
    const gap = count ? null : gapAfter(previous, row);
    if (gap) gaps.push(gap);
    previous = row;
  }
  return gaps;
}

function balanceBefore({ balance, change }: BalanceRow): string {
  return toText(new Decimal(balance).minus(change));
}

function openingOf(rows: readonly BalanceRow[]): BalanceRow {
  const first = rows[0] as BalanceRow;
  const oldest = rows.filter((row) => row.timeMs === first.timeMs);
  const balances = new Set(oldest.map((row) => row.balance));
  return oldest.find((row) => !balances.has(balanceBefore(row))) ?? first;
}

function gapAfter(
  previous: BalanceRow,
  { line, asset, change, balance }: BalanceRow,
): BalanceGap | null {
  const expected = new Decimal(previous.balance).plus(change);
  const rounding = isCurrency(asset) ? CURRENCY_ROUNDING : COIN_ROUNDING;
  if (expected.minus(balance).abs().lte(rounding)) return null;
  return { line, asset, stated: balance, expected: toText(expected) };
}
