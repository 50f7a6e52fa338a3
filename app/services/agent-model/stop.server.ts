import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { SECOND_MS } from "~/domain/durations";
import { modelRuns } from "~db/schema/agent-model";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";

// The request that stops a run may reach another isolate, so the word goes through the database.

export const stopRun = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ runId: z.string() }),
  async run({ db }, { runId }) {
    await db
      .update(modelRuns)
      .set({ outcome: "stopped" })
      .where(and(eq(modelRuns.id, runId), eq(modelRuns.outcome, "running")));
  },
});

/** Calls `onStop` once the run has been told to stop. Returns the way to end the watch. */
export function watchForStop(runtime: Runtime, runId: string, onStop: () => void): () => void {
  async function look(): Promise<void> {
    const [run] = await runtime.db
      .select({ outcome: modelRuns.outcome })
      .from(modelRuns)
      .where(eq(modelRuns.id, runId));
    if (run?.outcome === "stopped") onStop();
  }
  const timer = setInterval(
    () => runtime.defer("Watching for a stop failed", look()),
    SECOND_MS / 2,
  );
  return () => clearInterval(timer);
}
