import { eq } from "drizzle-orm";
import { countingPauseMs } from "~/domain/analytics/cadence";
import { DAY_MS } from "~/domain/durations";
import { measurements } from "~db/schema/measurements";
import { countUsage } from "../analytics/count-usage.server";
import { commit } from "../commit.server";
import { measureDatabase } from "../database/measure.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { selectMeasurement } from "../operations/measurements.server";

/** Reads two rows unless a measurement is due. */
export const takeMeasurements = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { db, nowMs } = ctx;
    const [[usage], [sizes]] = await db.batch([
      selectMeasurement(db, "usage"),
      db
        .select({ atMs: measurements.atMs })
        .from(measurements)
        .where(eq(measurements.name, "database")),
    ]);
    if (!usage || nowMs - usage.atMs >= countingPauseMs(usage.value.members)) {
      await commit(ctx, await countUsage(ctx));
    }
    if (!sizes || nowMs - sizes.atMs >= DAY_MS) await commit(ctx, await measureDatabase(ctx));
  },
});
