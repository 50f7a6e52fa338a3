import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatEuros, formatMonth } from "~/copy/billing";
import { loaderFor } from "~/http/loader.server";
import { readStatement } from "~/services/affiliate/ledger.server";
import { buttonClass } from "~/ui/button";
import { Card, CardBody } from "~/ui/card";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { PrintButton } from "~/ui/print-button";
import { Stat } from "~/ui/stat";
import { LedgerTable } from "../ledger-table";

export const meta = pageMeta({ title: "Relevé de commissions", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, params }) => readStatement.fromText(ctx, params));

export default function StatementPage(): ReactElement {
  const { month, affiliate, issuer, lines, ...sums } = useLoaderData<typeof loader>();
  const actions = (
    <>
      <a
        href={`/dashboard/affiliate/statements/${month}/export.csv`}
        className={buttonClass({ variant: "secondary", className: "print:hidden" })}
      >
        Télécharger en CSV
      </a>
      <PrintButton />
    </>
  );
  return (
    <>
      <PageHeader
        title={`Relevé de commissions, ${formatMonth(month)}`}
        description={`Établi par ${issuer} pour ${affiliate}. Dates en temps universel.`}
        back={{ to: "/dashboard/affiliate/commissions", label: "Commissions" }}
        actions={actions}
      />
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4 print:grid-cols-4">
        <Stat label="Solde d'ouverture" value={formatEuros(sums.openingCents)} />
        <Stat label="Écritures du mois" value={formatEuros(sums.earnedCents)} />
        <Stat label="Versé dans le mois" value={formatEuros(sums.paidOutCents)} />
        <Stat label="Solde de clôture" value={formatEuros(sums.closingCents)} />
      </div>
      <Card>
        {lines.length > 0 ? (
          <LedgerTable lines={lines} />
        ) : (
          <CardBody className="text-muted text-sm">Aucune écriture ce mois-là.</CardBody>
        )}
      </Card>
    </>
  );
}
