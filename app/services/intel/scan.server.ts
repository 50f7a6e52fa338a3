import { inArray } from "drizzle-orm";
import { SCAN } from "~/copy/intel/sources";
import { MINUTE_MS } from "~/domain/durations";
import { isPolled } from "~/domain/intel/sources";
import { intelSources } from "~db/schema/intel";
import { commit, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";
import { enqueueRefreshes, readSources, type SourceRow } from "./sources.server";

export const USE_TRACKER = { role: "member", plan: "analysis", scope: "none" } as const;

export interface Scan {
  startedAtMs: number;
  isRunning: boolean;
  /** By source id: how many items were new, or null while it has not answered. */
  found: Record<string, number | null>;
}

/** However many members ask, the sources are scanned no more often than this. */
const SHARED_MS = MINUTE_MS;
const GIVEN_UP_MS = 2 * MINUTE_MS;
const SCANS_PER_MEMBER = { max: 10, windowMinutes: 15, advice: SCAN.advice };

/** Makes every connected source due now, or joins the scan that has just done so. */
export const startScan = defineService({
  policy: USE_TRACKER,
  input: noInput,
  async run(ctx): Promise<void> {
    const { sources, mode } = await readSources(ctx);
    const polled = sources.filter((source) => isPolled(source, mode));
    if (polled.length === 0) throw new Refusal("conflict", SCAN.nothingConnected);
    await throttle(ctx, [{ key: ["scan", ctx.actor.id], ...SCANS_PER_MEMBER }]);
    const latest = latestScan(polled, ctx.nowMs);
    if (latest && ctx.nowMs - latest.startedAtMs < SHARED_MS) return;

    // A source that has asked for a pause keeps it.
    const paused = polled.filter((source) => isPaused(source, ctx.nowMs)).map(({ id }) => id);
    const asked = polled.map(({ id }) => id).filter((id) => !paused.includes(id));
    await commit(ctx, [
      markScanned(ctx, paused, { scanFound: 0 }),
      markScanned(ctx, asked, { scanFound: null, dueAtMs: 0 }),
    ]);
    await enqueueRefreshes(ctx, asked);
  },
});

export function latestScan(polled: SourceRow[], nowMs: number): Scan | null {
  const startedAtMs = Math.max(0, ...polled.map(({ scannedAtMs }) => scannedAtMs ?? 0));
  const asked = polled.filter(({ scannedAtMs }) => scannedAtMs === startedAtMs);
  if (asked.length === 0) return null;
  return {
    startedAtMs,
    isRunning: nowMs - startedAtMs < GIVEN_UP_MS && asked.some((s) => s.scanFound === null),
    found: Object.fromEntries(asked.map(({ id, scanFound }) => [id, scanFound])),
  };
}

function isPaused({ failure, dueAtMs }: SourceRow, nowMs: number): boolean {
  return failure?.problem === "rate-limited" && dueAtMs > nowMs;
}

function markScanned({ db, nowMs }: Runtime, ids: string[], change: Partial<SourceRow>): Write {
  return db
    .update(intelSources)
    .set({ ...change, scannedAtMs: nowMs })
    .where(inArray(intelSources.id, ids));
}
