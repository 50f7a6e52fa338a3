import journal from "../migrations/meta/_journal.json";

/** Drizzle's migrator knows an applied migration by the time at which it was generated. */
export const SHIPPED_MIGRATIONS = journal.entries.map(({ tag, when }) => ({
  name: tag,
  generatedAtMs: when,
}));
