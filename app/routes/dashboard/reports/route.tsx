import { Form, type MetaFunction, useLoaderData } from "@remix-run/react";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { formatMonth } from "~/copy/billing";
import { formatDate } from "~/copy/format";
import { REPORTS } from "~/copy/monthly-report";
import { loaderFor } from "~/http/loader.server";
import { type MonthlyReport, readMonthlyReport } from "~/services/monthly-report/read.server";
import { Button, buttonClass } from "~/ui/button";
import { Select } from "~/ui/controls/select";
import { Notice } from "~/ui/notice";
import { Letterhead } from "~/ui/own-brand";
import { PageHeader } from "~/ui/page-header";
import { describePage } from "~/ui/page-meta";
import { PrintButton } from "~/ui/print-button";
import { useTimeZone } from "../../root-data";
import { AlertsCard, BotsCard, TaxSoFar } from "./activity-cards";
import { EntriesCard, HoldingsCard } from "./ledger-cards";
import { CurveCard, MonthStats } from "./month-figures";

const ENTRIES_SHOWN = 200;

export const meta: MetaFunction<typeof loader> = (args) =>
  describePage(args, { title: `Rapport mensuel ${args.data?.month ?? ""}`, isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query }) => {
  const { entries, ...report } = await readMonthlyReport.fromText(ctx, query);
  return { ...report, entries: entries.slice(0, ENTRIES_SHOWN), entryCount: entries.length };
});

export default function MonthlyReportPage(): ReactElement {
  const report = useLoaderData<typeof loader>();
  const { month, portfolio, isSimulated, nowMs } = report;
  const timeZone = useTimeZone();
  return (
    <>
      <Letterhead />
      <PageHeader
        title={`Rapport mensuel, ${formatMonth(month)}`}
        description={`${portfolio.name}, en ${portfolio.currency}. Établi le ${formatDate(nowMs, timeZone)}.`}
        actions={<Actions {...report} />}
      />
      <Chooser key={month + portfolio.id} {...report} />
      {isSimulated && (
        <Notice tone="warning">
          <strong className="font-medium">Marché simulé.</strong> {REPORTS.simulated}
        </Notice>
      )}
      <MonthStats {...report} />
      <CurveCard {...report} />
      <HoldingsCard {...report} />
      <EntriesCard {...report} />
      <TaxSoFar {...report} />
      <div className="grid break-inside-avoid items-start gap-6 lg:grid-cols-2">
        <BotsCard {...report} />
        <AlertsCard {...report} />
      </div>
      <p className="text-[0.8125rem]/5 text-muted">{REPORTS.method}</p>
    </>
  );
}

function Actions({ month, portfolio }: MonthlyReport): ReactElement {
  return (
    <div className="flex gap-2 print:hidden">
      <a
        href={`/dashboard/reports/${month}/export.csv?portfolio=${portfolio.id}`}
        className={buttonClass({ variant: "secondary" })}
      >
        <Download />
        Télécharger en CSV
      </a>
      <PrintButton />
    </div>
  );
}

function Chooser({ month, months, portfolio, portfolios }: MonthlyReport): ReactElement {
  return (
    <Form data-form="choose-report" className="flex flex-wrap gap-2 print:hidden">
      <div className="w-40">
        <Select name="month" aria-label="Mois" defaultValue={month}>
          {months.map((each) => (
            <option key={each} value={each}>
              {formatMonth(each)}
            </option>
          ))}
        </Select>
      </div>
      {portfolios.length > 1 && (
        <div className="w-56">
          <Select name="portfolio" aria-label="Portefeuille" defaultValue={portfolio.id}>
            {portfolios.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </div>
      )}
      <Button variant="secondary">Afficher</Button>
    </Form>
  );
}
