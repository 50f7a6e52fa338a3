import type { Cells } from "../cells/cells";
import { vocabulary } from "../cells/words";
import type { Layout, Outcome } from "../layout";
import { beforeFee, flow, isIncoming, order, withId } from "../outcomes";

type Required =
  | "zone"
  | "time"
  | "clock"
  | "type"
  | "asset"
  | "quantity"
  | "money"
  | "feeAsset"
  | "fee"
  | "status";
type Optional = "currency" | "id";

const OPERATIONS = vocabulary({
  buy: "buy",
  sell: "sell",
  deposit: "deposit, withdrawal_cancelled",
  withdrawal: "withdrawal",
  reward: "staking, fixed_staking, rebate, affiliate, distribution, campaign_new_user_incentive",
});
const STATUSES = vocabulary({
  done: "completed, distributed",
  undone: "canceled, cancelled, pending, failed, rejected, expired",
});

export const BITVAVO: Layout<Required, Optional> = {
  id: "bitvavo",
  exchange: "Bitvavo",
  columns: {
    zone: ["Timezone"],
    time: ["Date"],
    clock: ["Time"],
    type: ["Type"],
    asset: ["Currency"],
    quantity: ["Amount"],
    money: ["Received / Paid Amount", "EUR received / paid"],
    feeAsset: ["Fee currency"],
    fee: ["Fee amount"],
    status: ["Status"],
  },
  optionalColumns: { currency: ["Received / Paid Currency"], id: ["Transaction ID"] },
  telltale: "Timezone",
  timeZone: "Europe/Amsterdam",
  createReader: () => ({ read: (row) => withId(read(row), row.text("id")) }),
};

/** Amounts are changes of balance: the fee is inside them. */
function read(row: Cells<Required | Optional>): Outcome {
  if (row.meaning("status", STATUSES) === "undone")
    return { ignored: "not-completed", value: row.quote("status") };
  const operation = row.meaning("type", OPERATIONS);
  const fee = row.optionalAmount("fee", () => row.asset("feeAsset"));
  const details = { timeMs: row.time("time", "clock", "zone"), fee };
  const amount = row.amount("quantity", row.asset("asset"));
  if (operation !== "buy" && operation !== "sell") {
    return flow(
      operation,
      beforeFee(row, amount, isIncoming(operation) ? "received" : "sent", fee),
      details,
    );
  }
  const money = row.amount("money", row.header("currency") ? row.asset("currency") : "EUR");
  const [coinSide, moneySide] =
    operation === "buy" ? (["received", "sent"] as const) : (["sent", "received"] as const);
  return order(
    row,
    operation,
    beforeFee(row, amount, coinSide, fee),
    beforeFee(row, money, moneySide, fee),
    details,
  );
}
