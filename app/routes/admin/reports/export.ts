import { reportTitle } from "~/copy/reports/messages";
import { loaderFor } from "~/http/loader.server";
import { reportDownload } from "~/http/report-csv.server";
import { readReport } from "~/services/reports/read.server";

export const loader = loaderFor("admin", async ({ ctx, query }) => {
  const { report, month, ...content } = await readReport.fromText(ctx, query);
  return reportDownload(`vigie-${report}-${month}`, reportTitle(report, month), content);
});
