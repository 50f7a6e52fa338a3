import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { BILLING, formatEuros, formatMonth } from "~/copy/billing";
import { formatShare, plural } from "~/copy/format";
import type { FinanceMonth } from "~/domain/billing/finances";
import { loaderFor } from "~/http/loader.server";
import { monthlyFinances } from "~/services/finances/monthly.server";
import { ButtonLink, buttonClass } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { Stat } from "~/ui/stat";
import { Tabs } from "~/ui/tabs";
import { Charts } from "./charts";
import { MonthTable } from "./month-table";

export const meta = pageMeta({ title: "Finances", isPrivate: true });

export const loader = loaderFor("admin", async ({ ctx, query }) => ({
  months: await monthlyFinances.fromText(ctx, query),
  isSetUp: ctx.config.stripe !== undefined,
}));

const SPANS = [6, 12, 24, 60];

export default function FinancesPage(): ReactElement {
  const { months, isSetUp } = useLoaderData<typeof loader>();
  const current = months.at(-1);
  const actions = (
    <>
      <ButtonLink to="/admin/finances/requests" variant="secondary">
        Résiliations
      </ButtonLink>
      <a
        href={`/admin/finances/export.csv?months=${months.length}`}
        className={buttonClass({ variant: "secondary" })}
      >
        Télécharger en CSV
      </a>
    </>
  );
  return (
    <>
      <PageHeader
        title="Finances"
        description="D'après les paiements reçus. Les essais et les offres accordées ne sont pas des recettes."
        actions={actions}
      />
      {!isSetUp && (
        <Notice title={BILLING.notSetUp}>
          Lancez « vigie stripe-setup », puis renseignez STRIPE_SECRET_KEY et STRIPE_WEBHOOK_SECRET.
        </Notice>
      )}
      {current && <Headline {...current} />}
      <Tabs
        label="Période"
        tabs={SPANS.map((span) => ({
          to: `?months=${span}`,
          label: `${span} mois`,
          current: span === months.length,
        }))}
      />
      <Charts months={months} />
      <MonthTable months={months} />
    </>
  );
}

function Headline(current: FinanceMonth): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
      <Stat
        label="Revenu récurrent HT"
        value={formatEuros(current.recurringCents)}
        hint={plural(current.payers, "abonné payant", "abonnés payants")}
      />
      <Stat
        label="Recettes nettes HT"
        value={formatEuros(current.revenueCents)}
        hint={`En ${formatMonth(current.month)}`}
      />
      <Stat
        label="Attrition du mois"
        value={formatShare(current.churn)}
        hint={plural(current.lostPayers, "abonné perdu", "abonnés perdus")}
      />
      <Stat
        label="Commissions dues"
        value={formatEuros(current.commissionsOwedCents)}
        hint="En attente ou à verser"
      />
    </div>
  );
}
