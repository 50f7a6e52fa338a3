import { scanDueSeries } from "~/services/signals/scan-due.server";
import { seedSimulatedRecord } from "~/services/signals/seed-simulated.server";
import { systemContext } from "../runtime/system-context";
import type { Variables } from "../runtime/variables";

/** Runs the strategies over whatever the start has just stored. */
export async function prepareSignals(variables: Variables): Promise<void> {
  const ctx = await systemContext(variables);
  await seedSimulatedRecord(ctx, {});
  let isDone = false;
  while (!isDone) ({ isDone } = await scanDueSeries({ ...ctx, nowMs: Date.now() }, {}));
}
