import type { Amount } from "../../ledger/entry";
import type { Cells } from "../cells/cells";
import { isNegative } from "../cells/figures";
import { vocabulary } from "../cells/words";
import type { Draft, Outcome } from "../layout";
import { flow, ignore, isIncoming, trade } from "../outcomes";

/** Koinly's labels, and what people write in a table of their own. */
export const USUAL_TYPES = vocabulary({
  buy: "buy, bought, purchase, achat, acheter",
  sell: "sell, sold, sale, vente, vendre",
  swap: "swap, trade, exchange, convert, conversion, échange, liquidity in, liquidity out",
  deposit: "deposit, receive, received, dépôt, réception, versement",
  withdrawal: "withdrawal, withdraw, send, sent, retrait, envoi",
  transfer: "transfer, transfert, virement",
  reward: `reward, rewards, staking, airdrop, fork, mining, income, other income, interest,
    loan interest, lending interest, cashback, salary, fee refund, bonus, récompense, intérêts,
    minage, parrainage`,
  spend: "cost, payment, spend, paiement, dépense",
  gift: "gift, donation, lost, stolen, don, cadeau, perte, vol",
  fee: "fee, other fee, frais",
  ignore: "stake, unstake, to pool, from pool",
  derivatives: "realized gain, margin fee, margin interest, futures fee, funding fee",
});
export type UsualType = NonNullable<ReturnType<typeof USUAL_TYPES.get>>;

type Sides = Pick<Draft, "timeMs" | "sent" | "received" | "fee" | "worth" | "note" | "account">;
type Typed = Pick<Cells<"type">, "quote" | "reject">;

/** A row that gives what was sent and what was received. Its type, if it has one, must agree. */
export function fromSides(row: Typed, type: UsualType | undefined, sides: Sides): Outcome {
  const { sent, received, ...details } = sides;
  if (type === "ignore") return ignore(row, "internal-move");
  if (type === "derivatives") return row.reject("derivatives", "type");
  const isTrade = type === "buy" || type === "sell" || type === "swap";
  if (sent && received) {
    return !type || isTrade
      ? trade(row, sent, received, details)
      : row.reject("inconsistent-amounts", "type");
  }
  if (isTrade) return row.reject("inconsistent-amounts", "type");
  const amount: Amount | undefined = sent ?? received;
  if (!amount) return flow("fee", { asset: "", quantity: "0" }, details);
  const plain = sent ? "withdrawal" : "deposit";
  const named = !type || type === "transfer" ? plain : type;
  const kind = named === "gift" && received ? "reward" : named;
  const isTwoFees = kind === "fee" && details.fee;
  if (isIncoming(kind) === Boolean(sent) || isTwoFees) row.reject("inconsistent-amounts", "type");
  return flow(kind, amount, details);
}

/** Each side is the column of a quantity, then that of its asset. An asset alone is a lost quantity. */
export function readSides<Column extends string>(
  row: Cells<Column>,
  ...columns: [sent: [Column, Column], received: [Column, Column]]
): Pick<Draft, "sent" | "received"> {
  const [sent, received] = columns.map(([quantity, asset]) => {
    if (row.text(asset) && !row.text(quantity)) row.reject("empty-cell", quantity);
    return row.optionalAmount(quantity, () => row.asset(asset));
  });
  const [, [receivedColumn]] = columns;
  if (received && isNegative(row.figure(receivedColumn, received.asset)))
    row.reject("wrong-sign", receivedColumn);
  return { sent, received };
}
