import { SAMPLE_NAME, sampleRows } from "~/content/sample-import";
import { csvDownload } from "~/http/csv.server";
import { loaderFor } from "~/http/loader.server";

export const loader = loaderFor("member", () => csvDownload(SAMPLE_NAME, sampleRows()));
