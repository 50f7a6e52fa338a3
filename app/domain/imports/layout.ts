import type { DecimalText } from "../ledger/entry";
import type { TypedPrice } from "../prices/price-data";
import type { Cells } from "./cells/cells";
import type { Habits } from "./cells/habits";
import type { Leg } from "./legs";
import type { FormatId, RejectedRow } from "./reading";
import type { IgnoredReason } from "./reasons";
import type { AnsweredMovement } from "./write-export";

/** A movement before it is given the file's account. */
export type Draft = Omit<AnsweredMovement, "account"> & { account?: string };

/** What a row is. `id` is the exchange's own, where a spreadsheet cannot take it for a number. */
export type Outcome =
  | { movement: Draft; id?: string }
  | { leg: Omit<Leg, "key" | "line">; group: string; id?: string }
  | { price: TypedPrice }
  | { ignored: IgnoredReason; value: string };

/** A row's balance column. `pocket` names the part of the account that it is the balance of. */
export type StatedBalance = {
  pocket: string;
  asset: string;
  timeMs: number;
  change: DecimalText;
  balance: DecimalText;
};

export interface RowReader<Column extends string> {
  read(row: Cells<Column>): Outcome;
  /** The rows, first ignored, that the rows under them showed to be at fault. */
  lateRejections?(): RejectedRow[];
}

/** A column's headers, in any case and spelling; a pattern is tried on `toHeaderName` of the header. */
type Names = readonly (string | RegExp)[];

export interface Layout<Required extends string = string, Optional extends string = string>
  extends Habits {
  id: FormatId;
  /** Also the name of the account, until the member gives another. */
  exchange: string;
  /** The header has all of these. The one called `time` may name its zone. */
  columns: Record<Required, Names>;
  optionalColumns?: Record<Optional, Names>;
  /** A column that no other kind of table has: with it, a header that lacks a column is refused. */
  telltale?: string;
  /** Many accounts have this layout, so the account is part of a row's identity. */
  isGeneric?: true;
  createReader(): RowReader<Required | Optional>;
  balanceOf?(row: Cells<Required | Optional>): StatedBalance | null;
}
