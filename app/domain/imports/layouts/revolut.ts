import { isCurrency } from "../../ledger/currencies";
import type { Amount } from "../../ledger/entry";
import { toAsset } from "../cells/assets";
import type { Cells } from "../cells/cells";
import { absolute } from "../cells/figures";
import { vocabulary } from "../cells/words";
import type { Layout, Outcome } from "../layout";
import { flow, ignore, order } from "../outcomes";

type Column = "asset" | "type" | "quantity" | "price" | "value" | "fee" | "time";

const OPERATIONS = vocabulary({
  buy: "Buy, Buy - Revolut X, Achat",
  sell: "Sell, Sell - Revolut X, Vente",
  deposit: "Receive",
  withdrawal: "Send",
  spend: "Payment",
  reward: "Staking reward, Learn reward",
  internal: "Stake, Unstake",
});

export const REVOLUT: Layout<Column, never> = {
  id: "revolut",
  exchange: "Revolut",
  columns: {
    asset: ["Symbol"],
    type: ["Type"],
    quantity: ["Quantity"],
    price: ["Price"],
    value: ["Value"],
    fee: ["Fees"],
    time: ["Date"],
  },
  timeZone: "Europe/Paris",
  createReader: () => ({ read }),
};

/** `Value` is the quantity at the price, so the fee is on top. */
function read(row: Cells<Column>): Outcome {
  const operation = row.meaning("type", OPERATIONS);
  if (operation === "internal") return ignore(row, "internal-move");
  const asset = row.asset("asset");
  const value = money(row, "value");
  const details = { timeMs: row.time("time"), fee: money(row, "fee"), worth: value };
  const isCash = isCurrency(asset) && !row.text("quantity");
  const amount = row.amount(isCash ? "value" : "quantity", asset);
  if (operation !== "buy" && operation !== "sell") return flow(operation, amount, details);
  return order(
    row,
    operation,
    amount,
    value ?? row.reject("inconsistent-amounts", "value"),
    details,
  );
}

/** The currency is in the cell: `€8.00`, `1000,00 CZK`. */
function money(row: Cells<Column>, column: "value" | "fee"): Amount | undefined {
  if (!row.text(column)) return undefined;
  const { figure, unit } = row.figureWithUnit(column);
  if (figure === "0") return undefined;
  const asset = toAsset(unit);
  if (!asset || !isCurrency(asset)) return row.reject("no-currency", column);
  return { asset, quantity: absolute(figure) };
}
