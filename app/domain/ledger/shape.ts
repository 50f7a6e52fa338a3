import { isCurrency } from "./currencies";
import type { EntryKind, Movement } from "./entry";

export const PARTS = ["sent", "received", "fee", "cash", "worth"] as const;
export type Part = (typeof PARTS)[number];

export type PartRule = { isRequired: boolean; only?: "coin" | "currency" };

const ANYTHING: PartRule = { isRequired: true };
const COIN: PartRule = { isRequired: true, only: "coin" };
const CURRENCY: PartRule = { isRequired: true, only: "currency" };
const FEE: PartRule = { isRequired: false };
const MONEY: PartRule = { isRequired: false, only: "currency" };

/** The amounts that each kind of entry has, in the order in which a form asks for them. */
export const SHAPES: Record<EntryKind, Partial<Record<Part, PartRule>>> = {
  buy: { received: COIN, sent: CURRENCY, fee: FEE },
  sell: { sent: COIN, received: CURRENCY, fee: FEE },
  swap: { sent: ANYTHING, received: ANYTHING, fee: FEE, worth: MONEY, cash: MONEY },
  deposit: { received: ANYTHING, fee: FEE, worth: MONEY },
  withdrawal: { sent: ANYTHING, fee: FEE, worth: MONEY },
  transfer: { sent: ANYTHING, fee: FEE },
  reward: { received: ANYTHING, fee: FEE, worth: MONEY },
  spend: { sent: ANYTHING, fee: FEE, worth: MONEY },
  gift: { sent: ANYTHING, fee: FEE },
  fee: { fee: ANYTHING },
};

export type ShapeProblem =
  | "missing"
  | "unexpected"
  | "needs-coin"
  | "needs-currency"
  | "same-asset"
  | "half-currency"
  | "same-account";

export type ShapeProblems = Partial<Record<Part | "toAccount", ShapeProblem>>;

export function checkShape(movement: Movement): ShapeProblems {
  const { kind, account, toAccount, sent, received, cash } = movement;
  const problems: ShapeProblems = {};
  if (kind === "swap" && sent && received) {
    if (sent.asset === received.asset) problems.received = "same-asset";
    if (isCurrency(sent.asset) !== isCurrency(received.asset)) problems.received = "half-currency";
    if (cash && isCurrency(sent.asset)) problems.cash = "unexpected";
  }
  for (const part of PARTS) {
    const problem = checkPart(movement[part]?.asset, SHAPES[kind][part]);
    if (problem) problems[part] = problem;
  }
  if (kind === "transfer" && !toAccount) problems.toAccount = "missing";
  if (kind !== "transfer" && toAccount) problems.toAccount = "unexpected";
  if (toAccount?.toLowerCase() === account.toLowerCase()) problems.toAccount = "same-account";
  return problems;
}

function checkPart(asset: string | undefined, rule: PartRule | undefined): ShapeProblem | null {
  if (!asset) return rule?.isRequired ? "missing" : null;
  if (!rule) return "unexpected";
  if (rule.only === "coin" && isCurrency(asset)) return "needs-coin";
  return rule.only === "currency" && !isCurrency(asset) ? "needs-currency" : null;
}
