import { sumOf } from "./amounts";

export interface FinanceMonth {
  /** `2026-03`, in UTC. */
  month: string;
  /** Monthly recurring revenue before VAT, at the month's end. */
  recurringCents: number;
  payers: number;
  newPayers: number;
  lostPayers: number;
  /** Payers lost over those who paid at any time in the month. Null when there was none. */
  churn: number | null;
  /** Trials begun in the month, and how many of them have paid since. */
  trials: number;
  convertedTrials: number;
  trialConversion: number | null;
  /** These four include VAT. */
  collectedCents: number;
  refundedCents: number;
  disputedCents: number;
  failedCents: number;
  failedPayments: number;
  /** These two are net of refunds and disputes. */
  vatCents: number;
  revenueCents: number;
  /** Earned in the month, less reversals. */
  commissionsCents: number;
  /** Earned and not paid out at the month's end, those still held included. */
  commissionsOwedCents: number;
}

type Monthly<K extends string> = ({ month: string } & Record<K, number>)[];

/** Sums by month. `moves`, `commissions` and `payouts` go back to the start: they make balances. */
export interface FinanceFacts {
  moves: Monthly<"cents" | "gained" | "lost">;
  trials: Monthly<"begun" | "converted">;
  payments: Monthly<"cents" | "taxCents">;
  losses: Monthly<"refundedCents" | "disputedCents" | "taxCents">;
  failures: Monthly<"count" | "cents">;
  commissions: Monthly<"cents">;
  payouts: Monthly<"cents">;
}

export function financeMonth(facts: FinanceFacts, month: string): FinanceMonth {
  const { moves, trials, payments, losses, failures, commissions, payouts } = facts;
  const during = <K extends string>(rows: Monthly<K>, key: NoInfer<K>): number =>
    sumOf(rows, (row) => (row.month === month ? row[key] : 0));
  const upTo = <K extends string>(rows: Monthly<K>, key: NoInfer<K>): number =>
    sumOf(rows, (row) => (row.month <= month ? row[key] : 0));

  const payers = upTo(moves, "gained") - upTo(moves, "lost");
  const lostPayers = during(moves, "lost");
  const collectedCents = during(payments, "cents");
  const refundedCents = during(losses, "refundedCents");
  const disputedCents = during(losses, "disputedCents");
  const vatCents = during(payments, "taxCents") - during(losses, "taxCents");
  return {
    month,
    recurringCents: upTo(moves, "cents"),
    payers,
    newPayers: during(moves, "gained"),
    lostPayers,
    churn: ratio(lostPayers, payers + lostPayers),
    trials: during(trials, "begun"),
    convertedTrials: during(trials, "converted"),
    trialConversion: ratio(during(trials, "converted"), during(trials, "begun")),
    collectedCents,
    refundedCents,
    disputedCents,
    failedCents: during(failures, "cents"),
    failedPayments: during(failures, "count"),
    vatCents,
    revenueCents: collectedCents - refundedCents - disputedCents - vatCents,
    commissionsCents: during(commissions, "cents"),
    commissionsOwedCents: upTo(commissions, "cents") - upTo(payouts, "cents"),
  };
}

function ratio(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}
