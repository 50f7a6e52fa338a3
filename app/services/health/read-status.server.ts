import * as z from "zod";
import { judgeHealth } from "~/domain/health/checks";
import { toHistory } from "~/domain/health/history";
import { defineService } from "../define.server";
import { reportFailure } from "../operations/report-failure.server";
import { checkHealth } from "./check.server";

/** States and history, without the figures behind them. It answers with the database down. */
export const readStatus = defineService({
  policy: { role: "anyone" },
  /** A database that has just failed this request is not waited for a second time. */
  input: z.object({ isDatabaseDown: z.boolean() }),
  async run(ctx, { isDatabaseDown }) {
    const health = isDatabaseDown
      ? null
      : await checkHealth(ctx).catch((error) => {
          if (!reportFailure(ctx, "The health checks failed", error).isDatabaseDown) throw error;
          return null;
        });
    const checks = (health?.checks ?? judgeHealth(null)).map((check) => {
      const own = health?.tallies.filter(({ name }) => name === check.name);
      return { ...check, history: own ? toHistory(own, ctx.nowMs) : null };
    });
    return { nowMs: ctx.nowMs, checks };
  },
});
