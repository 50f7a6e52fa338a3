import { sql } from "drizzle-orm";
import type { Settings } from "~/domain/settings";
import { settings } from "~db/schema/operations";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

/** Merged in SQL, so that saving one switch can never undo another admin's emergency stop. */
export function patchSection<K extends keyof Settings>(
  { db }: Runtime,
  section: K,
  value: Partial<Settings[K]>,
): Write {
  return db
    .insert(settings)
    .values({ section, value })
    .onConflictDoUpdate({
      target: settings.section,
      set: { value: sql`json_patch(${settings.value}, excluded.value)` },
    });
}
