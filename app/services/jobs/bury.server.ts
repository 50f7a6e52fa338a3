import * as z from "zod";
import { deadJobs } from "~db/schema/operations";
import { defineService } from "../define.server";

/** Keeps a job that used up its retries, for the admin to see. */
export const buryJob = defineService({
  policy: { role: "system" },
  input: z.object({ messageId: z.string(), job: z.unknown() }),
  async run({ db, nowMs }, dead) {
    await db
      .insert(deadJobs)
      .values({ ...dead, diedAtMs: nowMs })
      .onConflictDoNothing();
  },
});
