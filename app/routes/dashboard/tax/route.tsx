import { useLoaderData } from "@remix-run/react";
import { Download, FileText, Landmark } from "lucide-react";
import type { ReactElement } from "react";
import { TAX } from "~/copy/tax/messages";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { browseTax } from "~/services/tax/browse.server";
import { removeFiledForm, saveFiledForm } from "~/services/tax/filed-form.server";
import { ButtonLink, buttonClass } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { Tabs } from "~/ui/tabs";
import { AccountsCard } from "./accounts-card";
import { AssumptionsCard } from "./assumptions";
import { DoubtsNotice } from "./doubts-notice";
import { FiledCard } from "./filed-card";
import { fillPrices, stayWithToast } from "./handlers.server";
import { PriceGrid } from "./price-grid";
import { SalesCard } from "./sales-card";
import { Totals } from "./totals";

export const meta = pageMeta({ title: "Fiscalité", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) =>
  browseTax.fromText(ctx, { ...query, medium: "screen" }),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  "fill-prices": fillPrices,
  async "save-filed-form"(args) {
    await args.submit(saveFiledForm);
    return stayWithToast(args, TAX.filedSaved);
  },
  "remove-filed-form": (args) =>
    backWithToast(args, args.submit(removeFiledForm), TAX.filedRemoved),
});

export default function TaxPage(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const { summary, lines, missing, accounts, years, filed, hasEntries, canWrite } = page;
  const { year } = summary;
  const tabs = years.map((each) => ({
    to: `?year=${each}`,
    label: String(each),
    current: each === year,
  }));
  return (
    <>
      <PageHeader
        title="Fiscalité"
        description="Vos plus-values en France, tous portefeuilles réunis : formulaire 2086, cases 3AN et 3BN, comptes à déclarer."
        actions={hasEntries && <Downloads year={year} />}
      />
      {hasEntries ? (
        <>
          <Tabs label="Année des cessions" tabs={tabs} />
          <DoubtsNotice doubts={summary.doubts} title="Rapport provisoire" />
          <Totals summary={summary} />
          <PriceGrid {...missing} isSimulated={page.isSimulated} canWrite={canWrite} />
          <SalesCard year={year} {...lines} />
          <AccountsCard year={year} accounts={accounts} />
        </>
      ) : (
        <NoEntries />
      )}
      <FiledCard filed={filed} year={year} canWrite={canWrite} />
      <AssumptionsCard summary={summary} />
      <p className="text-[0.8125rem]/5 text-muted">{TAX.notAdvice}</p>
    </>
  );
}

function Downloads({ year }: { year: number }): ReactElement {
  return (
    <>
      <a
        href={`/dashboard/tax/export?year=${year}`}
        className={buttonClass({ variant: "secondary" })}
      >
        <Download />
        CSV
      </a>
      <ButtonLink to={`/dashboard/tax/report?year=${year}`}>
        <FileText />
        Rapport imprimable
      </ButtonLink>
    </>
  );
}

function NoEntries(): ReactElement {
  return (
    <Card>
      <EmptyState
        icon={Landmark}
        title="Aucune opération"
        action={<ButtonLink to="/dashboard/portfolio-data">Ajouter mes opérations</ButtonLink>}
      >
        Importez l'historique de chacune de vos plateformes, depuis votre premier achat : le calcul
        porte sur l'ensemble.
      </EmptyState>
    </Card>
  );
}
