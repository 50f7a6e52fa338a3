import { eq } from "drizzle-orm";
import type { Measurements } from "~/domain/database/measurements";
import type { Database, Query, Statement } from "~db/client";
import { measurements } from "~db/schema/measurements";
import type { Runtime } from "../context.server";

export type Measured<N extends keyof Measurements> = { value: Measurements[N]; atMs: number };

/** One row, or none before the first measurement. */
export function selectMeasurement<N extends keyof Measurements>(
  db: Database,
  name: N,
): Query<Measured<N>[]> {
  const { value, atMs } = measurements;
  const query = db.select({ value, atMs }).from(measurements).where(eq(measurements.name, name));
  return query as Query<Measured<N>[]>;
}

export function saveMeasurement<N extends keyof Measurements>(
  { db, nowMs }: Runtime,
  name: N,
  value: Measurements[N],
): Statement {
  const set = { value, atMs: nowMs };
  return db
    .insert(measurements)
    .values({ name, ...set })
    .onConflictDoUpdate({ target: measurements.name, set });
}
