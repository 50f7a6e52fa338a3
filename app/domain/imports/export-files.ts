import { isCurrency } from "../ledger/currencies";
import type { Entry } from "../ledger/entry";
import { compareEntries } from "../ledger/order";
import type { TypedPrice } from "../prices/price-data";
import { secondOf } from "./keys";
import { MAX_ROWS } from "./limits";
import { EXPORT_HEADER, exportCells, priceCells } from "./write-export";

export type ExportFile = (readonly string[])[];

/** Under what an import takes, since a file goes on to the end of its last second. */
const FILE_ROWS = MAX_ROWS - 1000;
/** Of up to three bytes each, though few are. */
const FILE_CHARACTERS = 7_000_000;

/**
 * The prices typed for a portfolio's assets, then its entries, in as many files as it takes for each
 * to be imported. A second is never cut: its identical rows would then pass for an overlap.
 */
export function* exportFiles(entries: Entry[], prices: TypedPrice[]): Generator<ExportFile> {
  const assets = new Set<string | undefined>();
  for (const { sent, received, fee } of entries) {
    assets.add(sent?.asset).add(received?.asset).add(fee?.asset);
  }
  const used = prices.filter(({ asset }) => assets.has(asset) || isCurrency(asset));

  let file: ExportFile = [EXPORT_HEADER, ...used.map(priceCells)];
  let [characters, lastSecond] = [0, Number.NaN];
  for (const entry of entries.toSorted(compareEntries)) {
    const isFull = file.length > FILE_ROWS || characters > FILE_CHARACTERS;
    if (isFull && secondOf(entry.timeMs) !== lastSecond) {
      yield file;
      [file, characters] = [[EXPORT_HEADER], 0];
    }
    const cells = exportCells(entry);
    file.push(cells);
    characters += cells.join(";").length;
    lastSecond = secondOf(entry.timeMs);
  }
  yield file;
}
