export type DecimalMark = "." | ",";

const PLAIN = /^\d+(?:\.\d+)?$/;
const SPELLINGS: Readonly<Record<DecimalMark, RegExp>> = {
  ".": /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[,\s'’]\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};
const VOTERS = 50;

/** NaN unless the whole text is a number written with this mark. */
export function parseNumber(text: string, mark: DecimalMark): number {
  const value = Number(withDecimalPoint(text, mark) ?? Number.NaN);
  return Number.isFinite(value) ? value : Number.NaN;
}

/** The same digits without grouping and with a point; null unless `parseNumber` would read them. */
export function withDecimalPoint(text: string, mark: DecimalMark): string | null {
  if (mark === "." && PLAIN.test(text)) return text;
  if (!SPELLINGS[mark].test(text)) return null;
  return text.replace(mark === "." ? /[,\s'’]/g : /[.\s'’]/g, "").replace(",", ".");
}

/** One mark for the whole file, from the cells that only one can explain; null if there is none. */
export function findDecimalMark(cells: Iterable<string>): DecimalMark | null {
  let points = 0;
  let commas = 0;
  for (const cell of cells) {
    const withPoint = SPELLINGS["."].test(cell);
    const withComma = SPELLINGS[","].test(cell);
    if (withPoint && !withComma) points++;
    if (withComma && !withPoint) commas++;
    if (points + commas === VOTERS) break;
  }
  if (points + commas === 0) return null;
  return commas > points ? "," : ".";
}

/** `1,234` and `1.234` are each a thousand times larger under the other mark. */
export function dependsOnMark(text: string, delimiter: string): boolean {
  // Nobody groups thousands with points in a comma-separated file.
  return (delimiter === "," ? /^[1-9]\d{0,2},\d{3}$/ : /^[1-9]\d{0,2}[.,]\d{3}$/).test(text);
}
