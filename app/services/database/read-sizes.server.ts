import * as z from "zod";
import { defineService } from "../define.server";
import { selectMeasurement } from "../operations/measurements.server";
import { pageField, slicePage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { matchesSearch, searchField } from "../search";

/** As last measured, the largest table first. */
export const readSizes = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ search: searchField, page: pageField }),
  async run({ db }, { search, page }) {
    const [measured] = await selectMeasurement(db, "database");
    const { tables = [], totalBytes = null } = measured?.value ?? {};
    const found = tables.filter(({ name }) => matchesSearch(name, search));
    return {
      search,
      measuredAtMs: measured?.atMs ?? null,
      totalBytes,
      tableCount: tables.length,
      totalRows: tables.reduce((total, { rows }) => total + rows, 0),
      isEstimate: tables.some(({ isEstimate }) => isEstimate),
      isWeighed: tables.some(({ bytes }) => bytes !== null),
      tables: slicePage(found, page),
    };
  },
});
