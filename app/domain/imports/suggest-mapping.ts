import { isCurrency } from "../ledger/currencies";
import { hasAssetName } from "../markets/assets";
import { toAsset } from "./cells/assets";
import { toHeaderName, toWord } from "./cells/words";
import { USUAL_TYPES } from "./layouts/usual-types";
import { type ColumnMapping, MAPPING_FIELDS, type MappingField } from "./mapping";

/** Tried on `toHeaderName` of the header, less what it says in brackets. */
const USUAL_HEADERS: Readonly<Record<MappingField, RegExp>> = {
  date: /^(date|timestamp|horodatage|createdat|utctime|jour|quand|when)/,
  time: /^(time|heure)$/,
  type: /^(type|side|sens|operation|action|nature|label|tag|quoi|what)|transactiontype/,
  quantity: /^(quantite|quantity|qte|qty|size|volume|nombre|combien|change|executed)$/,
  asset:
    /^(actif|asset|coin|crypto|cryptomonnaie|token|jeton|symbole?|ticker|paire?|market|product)$/,
  price: /^(prix|price|cours|unitprice)/,
  total: /^(total|montant|amount|cost|cout|valeur|value|subtotal)$/,
  currency: /^(devise|currency|monnaie|fiat|quote|quotecurrency)$/,
  sentQuantity: /^(sent|sell|sold|from|out)(amount|quantity)$|^(quantite|montant)(envoye|vendu)e?$/,
  sentAsset:
    /^(sent|sell|sold|from|out)(currency|asset|coin)$|^(actif|devise|monnaie)(envoye|vendu)e?$/,
  receivedQuantity:
    /^(received|buy|bought|to|in)(amount|quantity)$|^(quantite|montant)(recu|achete)e?$/,
  receivedAsset:
    /^(received|buy|bought|to|in)(currency|asset|coin)$|^(actif|devise|monnaie)(recu|achete)e?$/,
  feeQuantity: /^(frais|fees?|feeamount|commission)$/,
  feeAsset: /^fees?(currency|asset|coin)$|^(actif|devise|monnaie)(des)?frais$/,
  account: /^(compte|account|plateforme|platform|exchange|wallet|portefeuille)$/,
  note: /^(notes?|comment|commentaires?|description|remark|remarques?|libelle|memo)$/,
};

const DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?!\d)/;

/** For the fields that no header names: what every cell of their column looks like. */
const USUAL_CELLS: readonly [MappingField, (cell: string) => boolean][] = [
  ["date", (cell) => DATE.test(cell)],
  ["type", (cell) => USUAL_TYPES.has(toWord(cell))],
  ["asset", (cell) => hasAssetName(cell.toUpperCase()) && !isCurrency(cell.toUpperCase())],
];

/** A first answer from the headers and the first rows, for the member to confirm. */
export function suggestMapping(
  headers: readonly string[],
  rows: readonly (readonly string[])[],
): ColumnMapping {
  const names = headers.map((header) =>
    toHeaderName(header.replace(/\(.*\)|\b(en |in )?(EUR|USD)$/i, "")),
  );
  const columns: ColumnMapping["columns"] = {};
  for (const field of MAPPING_FIELDS) {
    const position = names.findIndex((name) => USUAL_HEADERS[field].test(name));
    if (position !== -1) columns[field] = position;
  }
  promote(columns, "time", "date");
  if (columns.sentQuantity === undefined) promote(columns, "total", "quantity");
  if (columns.sentAsset === undefined) promote(columns, "currency", "asset");
  for (const [field, fits] of USUAL_CELLS) {
    const taken = Object.values(columns);
    const position = headers.findIndex(
      (_, at) => !taken.includes(at) && rows.every((row) => fits(row[at] ?? "")),
    );
    if (position !== -1) columns[field] ??= position;
  }
  const currency = currencyIn(headers[columns.total ?? columns.price ?? -1] ?? "");
  return currency ? { columns, currency } : { columns };
}

/** With no « Quantity », « Amount » is the quantity; likewise for the date and the asset. */
function promote(columns: ColumnMapping["columns"], from: MappingField, to: MappingField): void {
  if (columns[to] !== undefined || columns[from] === undefined) return;
  columns[to] = columns[from];
  delete columns[from];
}

function currencyIn(header: string): string | undefined {
  return header
    .split(/[\s()]+/)
    .map((word) => toAsset(word) ?? "")
    .find(isCurrency);
}
