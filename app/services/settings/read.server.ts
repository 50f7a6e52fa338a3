import { DEFAULT_SETTINGS, type Settings } from "~/domain/settings";
import type { Database, Query } from "~db/client";
import { settings } from "~db/schema/operations";

type SectionRow = typeof settings.$inferSelect;

export function selectSettings(db: Database): Query<SectionRow[]> {
  return db.select().from(settings);
}

/** Stored values over the defaults, so that a new setting needs no migration. */
export function toSettings(rows: SectionRow[]): Settings {
  const stored = new Map(rows.map(({ section, value }) => [section, value]));
  const sections = Object.entries(DEFAULT_SETTINGS).map(([section, defaults]) => [
    section,
    { ...defaults, ...stored.get(section) },
  ]);
  return Object.fromEntries(sections);
}
