import { useLoaderData } from "@remix-run/react";
import { HandCoins } from "lucide-react";
import type { ReactElement } from "react";
import { AFFILIATE } from "~/copy/affiliate";
import { formatEuros, formatMonth } from "~/copy/billing";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { readLedger } from "~/services/affiliate/ledger.server";
import { savePayee } from "~/services/affiliate/payee.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { Stat } from "~/ui/stat";
import { AffiliateHeader } from "../header";
import { LedgerTable } from "../ledger-table";
import { PayeeCard } from "./payee-card";

export const meta = pageMeta({ title: "Commissions", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => readLedger.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async payee({ submit, cookies }) {
    await submit(savePayee);
    return redirectWithToast(cookies, "/dashboard/affiliate/commissions", AFFILIATE.payeeSaved);
  },
});

export default function CommissionsPage(): ReactElement {
  const { balances, lines, months, payee } = useLoaderData<typeof loader>();
  const { pendingCents, payableCents, paidCents, reversedCents } = balances;
  const payableHint =
    payableCents < 0 ? "Déduit des prochaines commissions" : "Au prochain virement";
  return (
    <>
      <AffiliateHeader current="commissions" />
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat
          label="En attente"
          value={formatEuros(pendingCents)}
          hint="Le temps d'un éventuel remboursement"
        />
        <Stat label="À verser" value={formatEuros(payableCents)} hint={payableHint} />
        <Stat label="Versé" value={formatEuros(paidCents)} hint="Depuis le début" />
        <Stat
          label="Annulé"
          value={formatEuros(-reversedCents)}
          hint="Remboursements et litiges, déjà déduits"
        />
      </div>
      <Card>
        <CardHeader
          title="Vos commissions"
          description="Une écriture ne change jamais : une autre la corrige."
        />
        {lines.items.length === 0 ? (
          <EmptyState icon={HandCoins} title="Aucune commission">
            Partagez votre lien. La première paraîtra au premier paiement d'un filleul ; un essai ne
            rapporte rien.
          </EmptyState>
        ) : (
          <LedgerTable lines={lines.items} />
        )}
        <PageLinks {...lines} />
      </Card>
      {months.length > 0 && <Statements months={months} />}
      <PayeeCard key={payee.ibanEnding} {...payee} />
    </>
  );
}

function Statements({ months }: { months: string[] }): ReactElement {
  return (
    <Card>
      <CardHeader title="Relevés mensuels" description="À imprimer, ou à télécharger en CSV." />
      <CardBody className="flex flex-wrap gap-2">
        {months.map((month) => (
          <ButtonLink
            key={month}
            to={`/dashboard/affiliate/statements/${month}`}
            variant="secondary"
            size="sm"
          >
            {formatMonth(month)}
          </ButtonLink>
        ))}
      </CardBody>
    </Card>
  );
}
