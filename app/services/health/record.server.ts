import { lt, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { judgeHealth } from "~/domain/health/checks";
import { firstDayShown, tallyReading } from "~/domain/health/history";
import { healthDays, heartbeat } from "~db/schema/health";
import { commitUnless, guard } from "../commit.server";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { checkHealth } from "./check.server";

/** Running at all is the heartbeat: cron fired, the queue delivered and the database answered. */
export const recordHealth = defineService({
  policy: { role: "system" },
  input: z.object({ firedAtMs: z.number() }),
  async run(ctx, { firedAtMs }) {
    const { db, nowMs } = ctx;
    const { facts } = await checkHealth(ctx);
    const previousMs = facts.heartbeat?.ranAtMs ?? null;
    const beat = { firedAtMs, ranAtMs: nowMs };
    const tallies = tallyReading(judgeHealth({ ...facts, heartbeat: beat }), previousMs, nowMs);
    if (tallies.length === 0) return;

    const overtaken = new Refusal("conflict", "Another job has recorded this minute");
    const { ok, degraded, down, missed } = healthDays;
    await commitUnless(ctx, overtaken, [
      guard(ctx, sql`(select ${heartbeat.ranAtMs} from ${heartbeat}) is ${previousMs}`, overtaken),
      db
        .insert(heartbeat)
        .values({ id: 1, ...beat })
        .onConflictDoUpdate({ target: heartbeat.id, set: beat }),
      db
        .insert(healthDays)
        .values(tallies)
        .onConflictDoUpdate({
          target: [healthDays.dayMs, healthDays.name],
          set: { ok: sum(ok), degraded: sum(degraded), down: sum(down), missed: sum(missed) },
        }),
      db.delete(healthDays).where(lt(healthDays.dayMs, firstDayShown(nowMs))),
    ]);
  },
});

function sum(column: SQLiteColumn): SQL {
  return sql`${column} + excluded.${sql.identifier(column.name)}`;
}
