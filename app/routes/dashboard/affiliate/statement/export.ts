import { describeEntry, ENTRY_STATUS_NAMES } from "~/copy/affiliate";
import { toIsoDay } from "~/domain/iso-time";
import { type CsvCell, csvDownload } from "~/http/csv.server";
import { loaderFor } from "~/http/loader.server";
import { readStatement } from "~/services/affiliate/ledger.server";

function total(label: string, cents: number): CsvCell[] {
  return [null, label, null, null, cents / 100, null];
}

export const loader = loaderFor("member", async ({ ctx, params }) => {
  const { month, lines, ...sums } = await readStatement.fromText(ctx, params);
  return csvDownload(`vigie-commissions-${month}`, [
    ["Date", "Écriture", "Paiement HT (EUR)", "Taux (%)", "Montant (EUR)", "État"],
    total("Solde d'ouverture", sums.openingCents),
    ...lines.map((line) => [
      toIsoDay(line.dayMs),
      describeEntry(line),
      line.baseCents / 100,
      line.rateBps / 100,
      line.amountCents / 100,
      ENTRY_STATUS_NAMES[line.status],
    ]),
    total("Versé dans le mois", -sums.paidOutCents),
    total("Solde de clôture", sums.closingCents),
  ]);
});
