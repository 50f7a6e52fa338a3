import { isCurrency } from "../ledger/currencies";
import { Decimal, toText } from "../ledger/decimal";
import type { Amount, DecimalText } from "../ledger/entry";
import { SHAPES } from "../ledger/shape";
import type { Cells } from "./cells/cells";
import { absolute, isNegative } from "./cells/figures";
import type { Draft, Outcome } from "./layout";
import type { Leg } from "./legs";
import type { IgnoredReason } from "./reasons";
import type { AnsweredMovement } from "./write-export";

/** Every layout calls `type` the column that names the operation. */
type Typed = Pick<Cells<"type">, "quote" | "reject">;
type Details = Pick<Draft, "timeMs" | "fee" | "worth" | "note" | "account">;
export type FlowKind = "deposit" | "withdrawal" | "reward" | "spend" | "gift" | "fee";

/** What a row is when its sign is the opposite of its name: a reward taken back, a refund. */
const REVERSED: Readonly<Record<FlowKind, FlowKind>> = {
  deposit: "withdrawal",
  withdrawal: "deposit",
  reward: "gift",
  gift: "reward",
  spend: "deposit",
  fee: "reward",
};

export function ignore(row: Typed, reason: IgnoredReason): Outcome {
  return { ignored: reason, value: row.quote("type") };
}

/** One literal gives every movement the same compact shape, which spreading does not. */
export function withAccount(draft: Draft, fallback: string): AnsweredMovement {
  const {
    timeMs,
    kind,
    account = fallback,
    toAccount,
    sent,
    received,
    fee,
    cash,
    worth,
    note,
    answer,
  } = draft;
  return { timeMs, kind, account, toAccount, sent, received, fee, cash, worth, note, answer };
}

export function tradeDraft(sent: Amount, received: Amount, details: Details): Draft {
  const { timeMs, fee, note, account } = details;
  const [isBuy, isSale] = [isCurrency(sent.asset), isCurrency(received.asset)];
  const kind = isBuy === isSale ? "swap" : isBuy ? "buy" : "sell";
  const worth = isBuy || isSale ? undefined : worthOf(details);
  return { timeMs, kind, account, sent, received, fee, worth, note };
}

export function isIncoming(kind: FlowKind): boolean {
  return kind === "deposit" || kind === "reward";
}

export function trade(row: Typed, sent: Amount, received: Amount, details: Details): Outcome {
  const zeros = [sent, received].filter((amount) => amount.quantity === "0").length;
  if (zeros === 2) return flow("fee", details.fee ?? sent, { ...details, fee: undefined });
  if (zeros === 1 || sent.asset === received.asset) row.reject("inconsistent-amounts", "type");
  return { movement: tradeDraft(sent, received, details) };
}

/** A purchase or a sale of `base` for `quote`. */
export function order(
  row: Typed,
  side: "buy" | "sell",
  base: Amount,
  quote: Amount,
  details: Details,
): Outcome {
  return side === "buy" ? trade(row, quote, base, details) : trade(row, base, quote, details);
}

/** A movement with one side. */
export function flow(kind: FlowKind, amount: Amount, details: Details): Outcome {
  if (amount.quantity === "0") {
    if (!details.fee) return { ignored: "zero-amount", value: amount.asset };
    return flow("fee", details.fee, { ...details, fee: undefined, worth: undefined });
  }
  const { timeMs, fee, note, account } = details;
  if (kind === "fee") return { movement: { timeMs, kind, account, fee: amount, note } };
  const worth = SHAPES[kind].worth && !isCurrency(amount.asset) ? worthOf(details) : undefined;
  const [sent, received] = isIncoming(kind) ? [undefined, amount] : [amount, undefined];
  return { movement: { timeMs, kind, account, sent, received, fee, worth, note } };
}

/** For a layout whose signs can be trusted over the operation's name. */
export function signedFlow(
  kind: FlowKind,
  asset: string,
  change: DecimalText,
  details: Details,
): Outcome {
  const actual = isNegative(change) === isIncoming(kind) ? REVERSED[kind] : kind;
  return flow(actual, { asset, quantity: absolute(change) }, details);
}

type LegDetails = Omit<Leg, "key" | "line" | "role" | "asset" | "quantity">;

export function signedLeg(
  group: string,
  asset: string,
  change: DecimalText,
  details: LegDetails,
): Outcome {
  if (change === "0") {
    if (!details.fee) return { ignored: "zero-amount", value: asset };
    return { group, leg: { ...details, ...details.fee, role: "fee", fee: undefined } };
  }
  const role = isNegative(change) ? "sent" : "received";
  return { group, leg: { ...details, role, asset, quantity: absolute(change) } };
}

/** From a balance change that includes the fee to the amount that the fee is on top of. */
export function beforeFee(
  row: Typed,
  change: Amount,
  direction: "sent" | "received",
  fee?: Amount,
): Amount {
  if (fee?.asset !== change.asset) return change;
  const net = new Decimal(change.quantity);
  const quantity = direction === "sent" ? net.minus(fee.quantity) : net.plus(fee.quantity);
  if (quantity.isNegative()) row.reject("inconsistent-amounts", "type");
  return { asset: change.asset, quantity: toText(quantity) };
}

export function withId(outcome: Outcome, id: string): Outcome {
  // A spreadsheet rewrites an id that looks like a number, and several may then be the same.
  return "ignored" in outcome || /^[\d.,e+]*$/i.test(id) ? outcome : { ...outcome, id };
}

function worthOf({ worth }: Details): Amount | undefined {
  return worth && isCurrency(worth.asset) ? worth : undefined;
}
