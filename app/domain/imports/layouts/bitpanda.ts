import type { Cells } from "../cells/cells";
import { vocabulary } from "../cells/words";
import type { Layout, Outcome } from "../layout";
import { beforeFee, flow, ignore, order, withId } from "../outcomes";

type Column =
  | "id"
  | "time"
  | "type"
  | "direction"
  | "money"
  | "currency"
  | "quantity"
  | "asset"
  | "class"
  | "fee"
  | "feeAsset";

const OPERATIONS = vocabulary({
  buy: "buy",
  sell: "sell",
  deposit: "deposit",
  withdrawal: "withdrawal",
  reward: "reward, rewards",
  transfer: "transfer",
  internal: "transfer(stake), transfer(unstake)",
});

export const BITPANDA: Layout<Column, never> = {
  id: "bitpanda",
  exchange: "Bitpanda",
  columns: {
    id: ["Transaction ID"],
    time: ["Timestamp"],
    type: ["Transaction Type"],
    direction: ["In/Out"],
    money: ["Amount Fiat"],
    currency: ["Fiat"],
    quantity: ["Amount Asset"],
    asset: ["Asset"],
    class: ["Asset class"],
    fee: ["Fee"],
    feeAsset: ["Fee asset"],
  },
  telltale: "Asset market price",
  timeZone: "Europe/Paris",
  createReader: () => ({ read: (row) => withId(read(row), row.text("id")) }),
};

/** The price column is never read: a tiny price is printed there as 0.00. */
function read(row: Cells<Column>): Outcome {
  const assetClass = row.word("class");
  if (/stock|etf|etc|metal|commodit/.test(assetClass))
    return { ignored: "not-crypto", value: row.quote("asset") };
  if (assetClass.includes("leverage")) row.reject("derivatives", "class");
  if (!/^(fiat|crypto)/.test(assetClass)) row.reject("unknown-operation", "class");
  const operation = row.meaning("type", OPERATIONS);
  if (operation === "internal") return ignore(row, "internal-move");

  const timeMs = row.time("time");
  const fee = row.optionalAmount("fee", () => row.asset("feeAsset"));
  const amount =
    assetClass === "fiat"
      ? row.amount("money", row.asset("currency"))
      : row.amount("quantity", row.asset("asset"));
  if (operation === "buy" || operation === "sell") {
    const money = row.amount("money", row.asset("currency"));
    return order(
      row,
      operation,
      amount,
      beforeFee(row, money, operation === "buy" ? "sent" : "received", fee),
      { timeMs, fee },
    );
  }
  // An incoming « transfer » comes from Bitpanda itself: a bonus, an airdrop, a staking reward.
  const transfer = row.word("direction") === "incoming" ? "reward" : "withdrawal";
  const worth = row.optionalAmount("money", () => row.asset("currency"));
  return flow(operation === "transfer" ? transfer : operation, amount, { timeMs, fee, worth });
}
