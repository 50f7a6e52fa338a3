import { csvOrZipDownload } from "~/http/csv.server";
import { loaderFor } from "~/http/loader.server";
import { exportEntries } from "~/services/imports/export.server";

export const loader = loaderFor("member", async ({ ctx, query }) =>
  csvOrZipDownload("vigie-operations", await exportEntries.fromText(ctx, query)),
);
