import { sql } from "drizzle-orm";
import * as z from "zod";
import { compareMigrations, type Migration } from "~/domain/database/migrations";
import type { Database, Query } from "~db/client";
import { SHIPPED_MIGRATIONS } from "~db/shipped-migrations";
import { defineService } from "../define.server";
import { pageField, slicePage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { matchesSearch, searchField } from "../search";

type Applied = { generatedAtMs: number };

/** For the caller's batch; `toMigrations` takes its result. */
export function selectApplied(db: Database): Query<Applied[]> {
  return db.select({ generatedAtMs: sql<number>`created_at` }).from(sql`__drizzle_migrations`);
}

export function toMigrations(applied: Applied[]): Migration[] {
  const appliedMs = applied.map(({ generatedAtMs }) => generatedAtMs);
  return compareMigrations(SHIPPED_MIGRATIONS, appliedMs);
}

export const listMigrations = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ search: searchField, page: pageField }),
  async run({ db }, { search, page }) {
    const all = toMigrations(await selectApplied(db));
    const countOf = (wanted: Migration["state"]): number =>
      all.filter(({ state }) => state === wanted).length;
    const found = all.filter(({ name }) => matchesSearch(name ?? "", search));
    return {
      search,
      applied: countOf("applied"),
      pending: countOf("pending"),
      unknown: countOf("unknown"),
      migrations: slicePage(found, page),
    };
  },
});
