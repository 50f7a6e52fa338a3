import { assumptionsOf } from "~/copy/tax/assumptions";
import { describeDoubts, describeMissing } from "~/copy/tax/doubts";
import { LINE_NAMES, SALE_KINDS } from "~/copy/tax/form";
import { parisDay } from "~/domain/paris";
import { FORM_LINES } from "~/domain/tax/form-2086";
import { type Euros, isProvisional, type TaxLine, type TaxSummary } from "~/domain/tax/report";
import { type CsvCell, csvDownload, decimalCell } from "~/http/csv.server";
import { loaderFor } from "~/http/loader.server";
import { readTaxReport } from "~/services/tax/read-report.server";

const HEADER = [
  "211 Date de la cession",
  "Nature",
  "Compte",
  "Actif",
  "Quantité",
  ...FORM_LINES.map((line) => `${line} ${LINE_NAMES[line].name}`),
];

export const loader = loaderFor("member", async ({ ctx, query }) => {
  const { summary, lines, missing } = await readTaxReport.fromText(ctx, query);
  const { year, doubts } = summary;
  return csvDownload(`vigie-2086-${year}${isProvisional(doubts) ? "-provisoire" : ""}`, [
    HEADER,
    ...lines.map(toRow),
    [],
    ...totalsOf(summary),
    ...describeDoubts(doubts).map((text) => ["Provisoire", text]),
    ...missing.map((price) => ["Manquant", describeMissing(price)]),
    ...assumptionsOf(summary).map(({ text, isConfirmed }) => [
      isConfirmed ? "Méthode" : "Hypothèse non confirmée",
      text,
    ]),
  ]);
});

/** A spreadsheet would add up an empty cell as zero. */
function euroCell(euros: Euros): CsvCell {
  return decimalCell(euros) ?? "inconnu";
}

function toRow({ timeMs, kind, account, sold, column }: TaxLine): CsvCell[] {
  const day = parisDay(timeMs).split("-").reverse().join("/");
  const figures = FORM_LINES.map((line) => euroCell(column[line]));
  return [day, SALE_KINDS[kind], account, sold.asset, decimalCell(sold.quantity), ...figures];
}

function totalsOf({ netProceeds, netGain, box3AN, box3BN, tax }: TaxSummary): CsvCell[][] {
  return [
    ["Total des prix de cession", euroCell(netProceeds)],
    ["Plus ou moins-value globale", euroCell(netGain)],
    ["Case 3AN", euroCell(box3AN)],
    ["Case 3BN", euroCell(box3BN)],
    ["Impôt estimé", euroCell(tax)],
  ];
}
