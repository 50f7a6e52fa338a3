import { isCurrency } from "../ledger/currencies";
import { Decimal, toText } from "../ledger/decimal";
import type { StatedBalance } from "./layout";
import type { BalanceCheck, BalanceGap } from "./reading";

export type BalanceRow = StatedBalance & { line: number };
type Step = { row: BalanceRow; before: string };

/** Exchanges round each column by itself, to this last decimal. */
const CURRENCY_ROUNDING = "0.0001";
const COIN_ROUNDING = "0.00000001";

/**
 * Each row must start from a balance that another row left, but for the oldest. No order is assumed
 * beyond that: files are sorted either way, and exchanges settle some operations out of turn.
 */
export function checkBalances(rows: readonly BalanceRow[]): BalanceCheck {
  const pockets = new Map<string, BalanceRow[]>();
  for (const row of rows) {
    const pocket = pockets.get(row.pocket) ?? [];
    pockets.set(row.pocket, pocket);
    pocket.push(row);
  }
  const gaps = [...pockets.values()].flatMap(findGaps).sort((a, b) => a.line - b.line);
  return { checkedRows: rows.length - pockets.size, gaps };
}

function findGaps(rows: BalanceRow[]): BalanceGap[] {
  const steps = rows
    .sort((a, b) => a.timeMs - b.timeMs)
    .map((row): Step => ({ row, before: toText(new Decimal(row.balance).minus(row.change)) }));
  const opening = openingOf(steps);
  const left = new Map<string, number>();
  for (const { balance } of rows) left.set(balance, (left.get(balance) ?? 0) + 1);

  const gaps: BalanceGap[] = [];
  let previous = opening.row;
  for (const { row, before } of steps.filter((step) => step !== opening)) {
    const count = left.get(before) ?? 0;
    const gap = count > 0 ? null : gapAfter(previous, row);
    left.set(before, count - 1);
    if (gap) gaps.push(gap);
    previous = row;
  }
  return gaps;
}

function openingOf(steps: readonly Step[]): Step {
  const first = steps[0] as Step;
  const oldest = steps.filter((step) => step.row.timeMs === first.row.timeMs);
  const balances = new Set(oldest.map((step) => step.row.balance));
  return oldest.find((step) => !balances.has(step.before)) ?? first;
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
