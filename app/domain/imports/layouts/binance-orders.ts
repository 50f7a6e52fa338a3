import { Decimal } from "../../ledger/decimal";
import type { Cells } from "../cells/cells";
import type { Layout, Outcome, RowReader } from "../layout";
import { order } from "../outcomes";
import type { RejectedRow } from "../reading";
import { gluedFee, type Pair, readPair } from "./binance-amounts";
import { SIDES } from "./sides";

type Column = "time" | "pair" | "type" | "filled" | "status" | FillColumn;
type FillColumn = "fillTime" | "fillQuantity" | "fillTotal" | "fillFee";
type Order = Pair & { side: "buy" | "sell"; line: number; unfilled: Decimal };

/** Under each order come a second header and its fills, whose cells sit under the order's headers. */
export const BINANCE_ORDERS: Layout<Column, never> = {
  id: "binance-orders",
  exchange: "Binance",
  columns: {
    time: ["Date(UTC)"],
    pair: ["Pair"],
    type: ["Type"],
    filled: ["Filled"],
    status: ["status"],
    fillTime: ["Pair"],
    fillQuantity: ["Order Price"],
    fillTotal: ["Order Amount"],
    fillFee: ["AvgTrading Price"],
  },
  telltale: "AvgTrading Price",
  hasShortYearFirst: true,
  createReader: () => new OrderReader(),
};

class OrderReader implements RowReader<Column> {
  private readonly orders: Order[] = [];
  private current: Order | null = null;

  read(row: Cells<Column>): Outcome {
    if (row.text("time")) return this.readOrder(row);
    if (row.word("fillTime").startsWith("date"))
      return { ignored: "not-data", value: row.quote("fillTime") };
    return this.readFill(row);
  }

  lateRejections(): RejectedRow[] {
    return this.orders
      .filter(({ unfilled }) => unfilled.gt(0))
      .map(({ line, base, quote }) => ({ line, reason: "missing-fills", value: base + quote }));
  }

  private readOrder(row: Cells<Column>): Outcome {
    this.current = null;
    const unfilled = new Decimal(row.figure("filled"));
    if (unfilled.isZero()) return { ignored: "not-completed", value: row.quote("status") };
    this.current = { ...readPair(row), side: row.meaning("type", SIDES), line: row.line, unfilled };
    this.orders.push(this.current);
    return { ignored: "order-summary", value: row.quote("pair") };
  }

  private readFill(row: Cells<Column>): Outcome {
    const parent = this.current ?? row.reject("fill-without-order", "fillTime");
    const base = row.amount("fillQuantity", parent.base);
    if (parent.unfilled.lt(base.quantity)) row.reject("fill-without-order", "fillTime");
    parent.unfilled = parent.unfilled.minus(base.quantity);
    const details = { timeMs: row.time("fillTime"), fee: gluedFee(row, "fillFee", parent) };
    return order(row, parent.side, base, row.amount("fillTotal", parent.quote), details);
  }
}
