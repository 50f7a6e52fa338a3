import Papa from "papaparse";
import { countLineBreaks, DELIMITERS, findDelimiter } from "../../history/table";
import { FileRefused } from "../reasons";
import { type Table, toRow } from "./table";

/** The text under each delimiter, the likeliest first: a known header settles which is right. */
export function csvTables(text: string): Table[] {
  const likeliest = /^"?sep=(.)/i.exec(text)?.[1] ?? findDelimiter(text);
  return [...new Set([likeliest, ...DELIMITERS])].map((delimiter) => csvTable(text, delimiter));
}

function csvTable(text: string, delimiter: string): Table {
  return {
    delimiter,
    scan(visit, limit = Number.POSITIVE_INFINITY): void {
      let line = 1;
      let visited = 0;
      Papa.parse<string[]>(text, {
        delimiter,
        newline: "\n",
        // The fast mode cuts the whole text into lines before it gives the first.
        fastMode: false,
        step: ({ data: cells, errors }, parser) => {
          const breaks = cells.reduce((sum, cell) => sum + countLineBreaks(cell), 0);
          // A stray quote that swallows the next rows. Under a wrong delimiter, any quote does.
          if (errors.length > 0 && breaks > 0 && !Number.isFinite(limit)) {
            throw new FileRefused({ reason: "unclosed-quote", line });
          }
          const row = toRow(line, cells);
          line += 1 + breaks;
          if (row) visit(row);
          if (row && ++visited >= limit) parser.abort();
        },
      });
    },
  };
}
