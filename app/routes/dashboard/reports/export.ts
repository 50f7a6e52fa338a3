import { knownPart } from "~/copy/ledger/amounts";
import { KIND_NAMES } from "~/copy/ledger/entries";
import { describeGap, REPORTS, subjectName } from "~/copy/monthly-report";
import { describeDoubts } from "~/copy/tax/doubts";
import type { Sum } from "~/domain/books/snapshot";
import { toIsoTime } from "~/domain/iso-time";
import type { Amount } from "~/domain/ledger/entry";
import { type CsvCell, csvDownload, decimalCell } from "~/http/csv.server";
import { loaderFor } from "~/http/loader.server";
import { type MonthlyReport, readMonthlyReport } from "~/services/monthly-report/read.server";

type Rows = CsvCell[][];

export const loader = loaderFor("member", async ({ ctx, query, params: { month } }) => {
  const report = await readMonthlyReport.fromText(ctx, { ...query, month });
  const sections = [summaryOf, holdingsOf, entriesOf, taxOf, botsOf, alertsOf];
  return csvDownload(`rapport-${report.month}`, [
    ...sections.flatMap((section) => [...section(report), []]),
    ["Méthode", REPORTS.method],
  ]);
});

/** A spreadsheet would add up an empty cell as zero. */
function figure(value: string | number | null): CsvCell {
  return value === null ? "inconnu" : Number(Number(value).toFixed(2));
}

function percent(fraction: number | null): CsvCell {
  return figure(fraction === null ? null : fraction * 100);
}

function sumRow(label: string, sum: Sum | null, term: string): CsvCell[] {
  return [label, figure(sum && knownPart(sum)), describeGap(sum, term)];
}

function summaryOf(report: MonthlyReport): Rows {
  const { month, portfolio, isSimulated, performance } = report;
  return [
    ["Rapport mensuel", month],
    ["Portefeuille", portfolio.name],
    ["Devise", portfolio.currency],
    ...(isSimulated ? [["Marché simulé", REPORTS.simulated]] : []),
    sumRow("Valeur au début", report.opening, "actif"),
    sumRow("Valeur à la fin", report.closing, "actif"),
    ["Rendement (%)", percent(performance.timeWeightedReturn)],
    ["Bitcoin, mêmes jours (%)", percent(report.bitcoinReturn)],
    ["Apports", figure(report.inflow)],
    ["Retraits", figure(report.outflow)],
    ...performance.leftOut.map((asset) => ["Hors rendement et flux les jours sans prix", asset]),
    sumRow("Gain réalisé", report.realised, "cession"),
    sumRow("Frais payés", report.fees, "opération"),
  ];
}

function holdingsOf({ holdings }: MonthlyReport): Rows {
  return [
    ["Position en fin de mois", "Quantité", "Prix", "Valeur"],
    ...holdings.map(({ asset, quantity, price, value }) => [
      asset,
      decimalCell(quantity),
      price ? Number(price.value) : "inconnu",
      figure(value),
    ]),
  ];
}

function entriesOf({ entries }: MonthlyReport): Rows {
  const cells = (amount?: Amount): CsvCell[] => [
    decimalCell(amount?.quantity ?? null),
    amount?.asset,
  ];
  return [
    ["Date (UTC)", "Opération", "Compte", "Sortie", "Actif", "Entrée", "Actif", "Frais", "Actif"],
    ...entries.map(({ timeMs, kind, account, sent, received, fee }) => [
      toIsoTime(timeMs),
      KIND_NAMES[kind],
      account,
      ...[sent, received, fee].flatMap(cells),
    ]),
  ];
}

function taxOf({ tax }: MonthlyReport): Rows {
  return [
    [`Impôt ${tax.year} à cette date, tous portefeuilles`, "EUR"],
    ["Total des cessions", figure(tax.netProceeds)],
    ["Plus ou moins-value nette", figure(tax.netGain)],
    ["Impôt estimé", figure(tax.tax)],
    ...describeDoubts(tax.doubts).map((text) => ["Provisoire", text]),
  ];
}

function botsOf({ bots }: MonthlyReport): Rows {
  return [
    ["Bot fictif", "Marché", "Trades clos", "Gagnants", "Résultat (devise de cotation)"],
    ...bots.map(({ name, symbol, trades, wins, profit }) => [
      name,
      symbol,
      trades,
      wins,
      figure(profit),
    ]),
  ];
}

function alertsOf({ alerts }: MonthlyReport): Rows {
  return [
    ["Alertes", "Déclenchements"],
    ...alerts.map(({ subject, count }) => [subjectName(subject), count]),
  ];
}
