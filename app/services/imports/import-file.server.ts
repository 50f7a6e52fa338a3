import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { IMPORTS } from "~/copy/imports/messages";
import { readExport } from "~/domain/imports/read-export";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { lineField } from "../fields";
import { pickPortfolio, selectPortfolios, WRITE_BOOKS } from "../ledger/portfolios.server";
import { refreshBooks } from "../ledger/refresh-books.server";
import { applyImport, type Outcome, outcomeOf } from "./apply.server";
import { recordFailures } from "./failures.server";
import { prepareImport } from "./prepare.server";
import {
  accountField,
  dateOrderField,
  decimalMarkField,
  requireReading,
  timeZoneField,
} from "./read-options";

const input = z.object({
  portfolio: z.string().describe("The id of a portfolio."),
  file: z.instanceof(Uint8Array),
  timezone: timeZoneField.describe("An IANA zone, for the times that state none."),
  dryRun: z
    .enum(["true", "false"], FIELDS.unknownChoice)
    .default("false")
    .describe("With `true`, nothing is imported."),
  dateOrder: dateOrderField.describe("For a file in which no date settles it."),
  decimalMark: decimalMarkField.describe("For a file in which no number settles it."),
  account: accountField.describe("In place of the exchange's name."),
  lookalikes: z
    .enum(["skip", "import"], FIELDS.unknownChoice)
    .default("skip")
    .describe("For rows that look like a typed entry, or like a trade from another layout."),
  fileName: lineField(120).default(IMPORTS.sentByApi).describe("Shown in the history of imports."),
});

/** Reads and imports in one go, with no question asked. */
export const importFile = defineService({
  policy: WRITE_BOOKS,
  input,
  async run(ctx, request) {
    pickPortfolio(await selectPortfolios(ctx), request.portfolio);
    const outcome = await readAndApply(ctx, request);
    if (request.dryRun === "false") await refreshBooks(ctx);
    return outcome;
  },
});

async function readAndApply(ctx: Context<Member>, given: z.output<typeof input>): Promise<Outcome> {
  const { portfolio, file, fileName, timezone, dateOrder, decimalMark, account } = given;
  const result = readExport(file, { timeZone: timezone, dateOrder, decimalMark, account });
  await recordFailures(ctx, result);
  const decisions = { importsLookalikes: given.lookalikes === "import", exceptions: [] };
  const request = { portfolioId: portfolio, fileName, reading: requireReading(result), decisions };
  if (given.dryRun === "false") return applyImport(ctx, request);
  return outcomeOf(request.reading, (await prepareImport(ctx, request)).plan);
}
