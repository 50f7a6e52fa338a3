import { csvDownload } from "~/http/csv.server";
import { loaderFor } from "~/http/loader.server";
import { readBatch } from "~/services/affiliate/admin/read-batches.server";

export const loader = loaderFor("admin", async ({ ctx, params }) => {
  const { id, paidAtMs, transfers } = await readBatch.fromText(ctx, params);
  const isPaid = paidAtMs !== null;
  return csvDownload(`vigie-lot-${id}${isPaid ? "-deja-paye" : ""}`, [
    ["Référence", "Email", "Titulaire", "IBAN", "Montant (EUR)", "État"],
    ...transfers.map(({ email, name, iban, cents }, index) => [
      `VIGIE-${id}-${index + 1}`,
      email,
      name,
      // A paid batch is a record: without its accounts, the file cannot be sent to a bank again.
      isPaid ? null : iban,
      cents / 100,
      isPaid ? "Déjà payé" : "À payer",
    ]),
  ]);
});
