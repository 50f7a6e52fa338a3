import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { reportTitle } from "~/copy/reports/messages";
import { loaderFor } from "~/http/loader.server";
import { useTimeZone } from "~/routes/root-data";
import { readReport } from "~/services/reports/read.server";
import { searchSheet } from "~/services/reports/search-sheet";
import { buttonClass } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { PrintButton } from "~/ui/print-button";
import { SearchedSheet } from "../searched-sheet";
import { SheetCard } from "../sheet-card";
import { ReportPicker } from "./picker";

export const meta = pageMeta({ title: "Rapports", isPrivate: true });

/** More than other lists, so that most reports print whole. */
const AFFILIATES_PER_PAGE = 100;

export const loader = loaderFor("admin", async ({ ctx, query }) => {
  const { sheets, search, page, ...report } = await readReport.fromText(ctx, query);
  const list = report.report === "affiliates" ? sheets.pop() : undefined;
  const affiliates = list && searchSheet(list, search, page, AFFILIATES_PER_PAGE);
  return { ...report, sheets, affiliates, siteName: ctx.settings.brand.name };
});

export default function ReportsPage(): ReactElement {
  const { warnings, sheets, affiliates, madeAtMs, siteName, ...choice } =
    useLoaderData<typeof loader>();
  const { report, month } = choice;
  const actions = (
    <div className="flex gap-2 print:hidden">
      <PrintButton />
      <a
        href={`/admin/reports/export.csv?report=${report}&month=${month}`}
        className={buttonClass({ variant: "secondary" })}
      >
        Télécharger en CSV
      </a>
    </div>
  );
  return (
    <>
      <PageHeader
        title={reportTitle(report, month)}
        description={`Établi par ${siteName} le ${formatDateTime(madeAtMs, useTimeZone())}. Les mois sont comptés en temps universel.`}
        actions={actions}
      />
      <ReportPicker {...choice} />
      {warnings.length > 0 && (
        <Notice>
          <div className="space-y-1.5">
            {warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
          </div>
        </Notice>
      )}
      {sheets.map((sheet) => (
        <SheetCard key={sheet.title} sheet={sheet} />
      ))}
      {affiliates && <SearchedSheet found={affiliates} label="Email" hidden={{ report, month }} />}
    </>
  );
}
