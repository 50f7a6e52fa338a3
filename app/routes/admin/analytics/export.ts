import { PERIOD_NAMES } from "~/copy/analytics";
import { formatDateTime } from "~/copy/format";
import { cohortSheet, failureSheet, featureSheet, funnelSheet } from "~/copy/reports/usage";
import { loaderFor } from "~/http/loader.server";
import { reportDownload } from "~/http/report-csv.server";
import { readAnalytics } from "~/services/analytics/read.server";

export const loader = loaderFor("admin", async ({ ctx, query }) => {
  const { period, month, countedAtMs, ...usage } = await readAnalytics.fromText(ctx, query);
  return reportDownload(
    `vigie-statistiques-${period}`,
    `Statistiques sur ${PERIOD_NAMES[period]}`,
    {
      warnings: [`Dernier relevé (UTC) : ${formatDateTime(countedAtMs, "UTC")}`],
      sheets: [
        funnelSheet(usage.funnel),
        cohortSheet(period, usage.cohorts),
        featureSheet(month, usage.features),
        failureSheet(usage.failures),
      ],
    },
  );
});
