import { BalanceLog } from "./balances";
import { Cells, type FileContext, RowRejected } from "./cells/cells";
import type { Header } from "./cells/habits";
import { Notation } from "./cells/notation";
import { TimeReader } from "./cells/time-reader";
import type { Layout, StatedBalance } from "./layout";
import { MAX_ROWS } from "./limits";
import type { Reading, ReadOptions } from "./reading";
import { FileRefused } from "./reasons";
import { hasShiftedCells, isNotData } from "./row-shape";
import type { Row, Table } from "./tables/table";
import { Tally } from "./tally";

export function readRows(table: Table, header: Header<Layout>, options: ReadOptions): Reading {
  const { layout } = header;
  const file = openContext(table, header, options);
  const account = options.account || layout.exchange;
  const tally = new Tally(layout, account);
  const reader = layout.createReader();
  const balances = new BalanceLog();

  const readRow = (row: Row): void => {
    const { line } = row;
    if (isNotData(row, header.row)) {
      tally.add(line, { ignored: "not-data", value: row.cells.join(" ").trim().slice(0, 40) });
    } else if (table.delimiter !== null && hasShiftedCells(row, file)) {
      tally.rejected.push({ line, reason: "cell-count", value: String(row.width) });
    } else {
      const cells = new Cells(row, file);
      const isNew = tally.add(line, reader.read(cells));
      const balance = isNew && statedBalance(layout, cells);
      if (balance) balances.add(line, balance);
    }
  };

  let rowCount = 0;
  table.scan((row) => {
    if (row.line <= header.row.line) return;
    if (++rowCount > MAX_ROWS) throw new FileRefused({ reason: "too-many-rows", limit: MAX_ROWS });
    try {
      readRow(row);
    } catch (error) {
      if (!(error instanceof RowRejected)) throw error;
      tally.rejected.push(error.row);
    }
  });
  if (rowCount === 0) throw new FileRefused({ reason: "empty" });

  const late = reader.lateRejections?.() ?? [];
  const lateLines = new Set(late.map((row) => row.line));
  return {
    outcome: "read",
    format: layout.id,
    account,
    timeZone: file.times.assumedZone,
    rowCount,
    movements: tally.movements,
    groups: [...tally.groups.values()],
    prices: tally.prices,
    ignored: tally.ignored.filter((row) => !lateLines.has(row.line)),
    rejected: [...tally.rejected, ...late].sort((a, b) => a.line - b.line),
    balances: balances.check(),
  };
}

function openContext(table: Table, header: Header, options: ReadOptions): FileContext {
  const notation = new Notation(table, header, options);
  const timeHeader = header.row.cells[header.positions.get("time") ?? -1] ?? "";
  const times = new TimeReader(notation, header.layout, timeHeader, options.timeZone);
  if (options.timeZone && !times.clockOf(options.timeZone)) {
    throw new FileRefused({ reason: "unknown-time-zone", value: options.timeZone });
  }
  return { header, notation, times };
}

/** The balance is only a check: a row is not lost because that cell is unreadable. */
function statedBalance(layout: Layout, cells: Cells): StatedBalance | null {
  try {
    return layout.balanceOf?.(cells) ?? null;
  } catch (error) {
    if (error instanceof RowRejected) return null;
    throw error;
  }
}
