import type { Header } from "./cells/habits";
import { toHeaderName } from "./cells/words";
import type { Layout } from "./layout";
import { LAYOUTS } from "./layouts/catalogue";
import { MAX_TITLE_ROWS } from "./limits";
import { FileRefused } from "./reasons";
import { firstRows, type Row, type Table } from "./tables/table";

const FUTURES: readonly { exchange: string; names: string[] }[] = [
  { exchange: "Binance", names: ["symbol", "side", "realizedprofit"] },
  { exchange: "Kraken", names: ["contract", "fundingrate", "realizedpnl"] },
  { exchange: "Bybit", names: ["contracts", "closedpl"] },
];

/** The header of a known layout, under any title rows. */
export function findHeader(table: Table): Header<Layout> | null {
  for (const row of firstRows(table, MAX_TITLE_ROWS)) {
    const names = row.cells.map(toHeaderName);
    const futures = FUTURES.find((file) => file.names.every((name) => names.includes(name)));
    if (futures) throw new FileRefused({ reason: "futures", exchange: futures.exchange });
    const layout = LAYOUTS.find((candidate) => missingColumns(candidate, names).length === 0);
    if (layout) return { layout, row, positions: locate(layout, row, names) };
    refuseDamagedHeader(names);
  }
  return null;
}

function missingColumns(layout: Layout, names: readonly string[]): Layout["columns"][string][] {
  return Object.values(layout.columns).filter((column) => positionOf(column, names) === -1);
}

function refuseDamagedHeader(names: readonly string[]): void {
  for (const layout of LAYOUTS) {
    if (!layout.telltale || !names.includes(toHeaderName(layout.telltale))) continue;
    const [missing, ...others] = missingColumns(layout, names);
    if (missing && others.length === 0) {
      throw new FileRefused({ reason: "missing-column", column: String(missing[0]) });
    }
  }
}

function locate(layout: Layout, row: Row, names: readonly string[]): Map<string, number> {
  const positions = new Map<string, number>();
  for (const [key, column] of Object.entries({ ...layout.columns, ...layout.optionalColumns })) {
    const position = positionOf(column, names);
    if (position === -1) continue;
    if (names.includes(names[position] as string, position + 1)) {
      throw new FileRefused({ reason: "repeated-column", column: row.cells[position] as string });
    }
    positions.set(key, position);
  }
  return positions;
}

function positionOf(column: Layout["columns"][string], names: readonly string[]): number {
  for (const header of column) {
    const position =
      typeof header === "string"
        ? names.indexOf(toHeaderName(header))
        : names.findIndex((name) => header.test(name));
    if (position !== -1) return position;
  }
  return -1;
}
