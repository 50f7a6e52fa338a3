import * as z from "zod";
import { RETENTION_NAMES } from "~/copy/database/retention";
import { keptForMs, RETENTION_RULES } from "~/domain/database/retention-rules";
import { retentionRuns } from "~db/schema/measurements";
import { defineService } from "../define.server";
import { selectMeasurement } from "../operations/measurements.server";
import { pageField, slicePage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { matchesSearch, searchField } from "../search";

/** The rule that deleted last comes first. */
export const listRetention = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ search: searchField, page: pageField }),
  async run({ db }, { search, page }) {
    const [[purge], runs] = await db.batch([
      selectMeasurement(db, "purge"),
      db.select().from(retentionRuns),
    ]);
    const rules = RETENTION_RULES.map((rule) => ({
      name: RETENTION_NAMES[rule],
      keptMs: keptForMs(rule),
      last: runs.find((run) => run.rule === rule) ?? null,
    }))
      .filter(({ name }) => matchesSearch(name, search))
      .sort((a, b) => (b.last?.atMs ?? 0) - (a.last?.atMs ?? 0));
    return { search, purgedAtMs: purge?.atMs ?? null, rules: slicePage(rules, page) };
  },
});
