import { and, eq, inArray, lte, type SQL, sql } from "drizzle-orm";
import { HOUR_MS } from "~/domain/durations";
import { DRAFT_LIFE_HOURS, STAGING_LIFE_MS } from "~/domain/imports/plan/drafts";
import { importDrafts, importParts, importTraces } from "~db/schema/imports";
import { imports, ledgerEntries, typedPrices } from "~db/schema/ledger";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

/** The imports that match, with the entries and prices that are still theirs. */
export function eraseImports({ db }: Runtime, where: SQL | undefined): Write[] {
  const ids = db.select({ id: imports.id }).from(imports).where(where);
  const owned = db.select({ userId: imports.userId, id: imports.id }).from(imports).where(where);
  return [
    db.delete(ledgerEntries).where(inArray(ledgerEntries.importId, ids)),
    db
      .delete(importTraces)
      .where(sql`(${importTraces.userId}, ${importTraces.importId}) in ${owned}`),
    db.delete(typedPrices).where(sql`(${typedPrices.userId}, ${typedPrices.importId}) in ${owned}`),
    db.delete(imports).where(where),
  ];
}

export function eraseDrafts({ db }: Runtime, where: SQL | undefined): Write[] {
  const ids = db.select({ id: importDrafts.id }).from(importDrafts).where(where);
  return [
    db.delete(importParts).where(inArray(importParts.draftId, ids)),
    db.delete(importDrafts).where(where),
  ];
}

export function purgeImports(runtime: Runtime): Record<"stagedImport" | "importDraft", Write[]> {
  const { nowMs } = runtime;
  const isAbandoned = and(
    eq(imports.status, "staged"),
    lte(imports.createdAtMs, nowMs - STAGING_LIFE_MS),
  );
  const isForgotten = lte(importDrafts.createdAtMs, nowMs - DRAFT_LIFE_HOURS * HOUR_MS);
  return {
    stagedImport: eraseImports(runtime, isAbandoned),
    importDraft: eraseDrafts(runtime, isForgotten),
  };
}
