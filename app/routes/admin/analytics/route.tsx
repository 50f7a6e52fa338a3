import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ANALYTICS, PERIOD_NAMES } from "~/copy/analytics";
import { cohortSheet, failureSheet, featureSheet } from "~/copy/reports/usage";
import { PERIOD_IDS } from "~/domain/analytics/funnel";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { countUsageNow } from "~/services/analytics/count-usage.server";
import { readAnalytics } from "~/services/analytics/read.server";
import { searchSheet } from "~/services/reports/search-sheet";
import { buttonClass } from "~/ui/button";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { Tabs } from "~/ui/tabs";
import { MeasuredAt } from "../measured-at";
import { SearchedSheet } from "../searched-sheet";
import { SheetCard } from "../sheet-card";
import { CohortChart, FailureChart, FeatureCard, FunnelCard } from "./charts";

export const meta = pageMeta({ title: "Statistiques", isPrivate: true });

export const loader = loaderFor("admin", async ({ ctx, query }) => {
  const { search, page, ...usage } = await readAnalytics.fromText(ctx, query);
  return { ...usage, foundFailures: searchSheet(failureSheet(usage.failures), search, page) };
});

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  measure: (args) => backWithToast(args, args.submit(countUsageNow), ANALYTICS.counted),
});

export default function AnalyticsPage(): ReactElement {
  const usage = useLoaderData<typeof loader>();
  const { period, cohorts, features } = usage;
  const tabs = PERIOD_IDS.map((id) => ({
    to: `?period=${id}`,
    label: PERIOD_NAMES[id],
    current: id === period,
  }));
  const download = (
    <a
      href={`/admin/analytics/export.csv?period=${period}`}
      className={buttonClass({ variant: "secondary" })}
    >
      Télécharger en CSV
    </a>
  );
  return (
    <>
      <PageHeader
        title="Statistiques"
        description="Des totaux tirés de la base du site, sans traceur. Aucun membre n'y est nommé, aucun avoir n'y figure."
        actions={download}
      />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Tabs label="Période" tabs={tabs} />
        <MeasuredAt atMs={usage.countedAtMs} />
      </div>
      <div className="grid gap-4 lg:grid-cols-2">
        <FunnelCard funnel={usage.funnel} />
        <FeatureCard features={features} members={usage.members} />
      </div>
      <SheetCard
        isFolded
        sheet={cohortSheet(period, cohorts)}
        chart={<CohortChart period={period} cohorts={cohorts} />}
      />
      <SheetCard sheet={featureSheet(usage.month, features)} />
      <SearchedSheet
        found={usage.foundFailures}
        label="Format ou cause"
        hidden={{ period }}
        chart={<FailureChart failures={usage.failures} />}
      />
    </>
  );
}
