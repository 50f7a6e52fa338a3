import { sql } from "drizzle-orm";
import {
  type IntelMode,
  intelMode,
  type SourceFailure,
  type SourceState,
  sourceState,
  type Topic,
} from "~/domain/intel/sources";
import { enqueue, type Job } from "~/platform/queue.server";
import type { Query } from "~db/client";
import { intelSources } from "~db/schema/intel";
import { priceKind } from "~db/schema/markets";
import type { Runtime } from "../context.server";

export type SourceRow = typeof intelSources.$inferSelect;
type PriceKindRow = typeof priceKind.$inferSelect;

/** What a page says of a source. A feed's address may hold a key, so it is not here. */
export interface SourceStatus {
  id: string;
  topic: Topic;
  name: string;
  state: SourceState;
  succeededAtMs: number | null;
  failure: SourceFailure | null;
}

/** For a batch, in the order that they were added. The second result goes to `modeOf`. */
export function selectSources({ db }: Runtime): [Query<SourceRow[]>, Query<PriceKindRow[]>] {
  return [db.select().from(intelSources).orderBy(sql`rowid`), db.select().from(priceKind)];
}

export function modeOf({ config }: Runtime, [held]: PriceKindRow[]): IntelMode {
  return intelMode(config.isLive, held?.kind);
}

export async function readSources(
  runtime: Runtime,
): Promise<{ sources: SourceRow[]; mode: IntelMode }> {
  const [sources, held] = await runtime.db.batch(selectSources(runtime));
  return { sources, mode: modeOf(runtime, held) };
}

export function toStatus(source: SourceRow, mode: IntelMode, nowMs: number): SourceStatus {
  const { id, topic, name, succeededAtMs } = source;
  const state = sourceState(source, mode, nowMs);
  return {
    id,
    topic,
    name,
    state,
    succeededAtMs,
    failure: state === "failing" ? source.failure : null,
  };
}

export function enqueueRefreshes({ bindings, config }: Runtime, ids: string[]): Promise<void> {
  const jobs = ids.map((id): Job => ({ kind: "refresh-source", id }));
  return enqueue(config.isLive ? bindings.FEEDS : bindings.JOBS, jobs);
}
