import * as z from "zod";
import { MAX_FILE_BYTES } from "~/domain/imports/limits";
import { FORMAT_IDS } from "~/domain/imports/reading";
import { importFile } from "~/services/imports/import-file.server";
import { defineOperation } from "../operation.server";

const outcome = z.object({
  format: z.enum(FORMAT_IDS),
  timeZone: z.string().nullable().describe("The zone assumed; null if the file states its own."),
  rows: z.object({
    read: z.number().describe("The sum of the others. All count rows of the file."),
    imported: z.number(),
    duplicate: z.number(),
    ignored: z.number(),
    rejected: z.number(),
  }),
  lookalikes: z.number().describe("Rows that look like an entry. Duplicates, unless imported."),
  net: z.record(z.string(), z.string()).describe("The change in each asset, fees included."),
});

export const importOperation = defineOperation({
  id: "importFile",
  method: "POST",
  path: "/portfolios/{portfolio}/imports",
  summary: "Imports an exchange's export, CSV or xlsx: all of it or nothing",
  file: { key: "file", maxBytes: MAX_FILE_BYTES },
  service: importFile,
  reply: z.object({ data: outcome }),
  present: (data) => ({ data }),
});
