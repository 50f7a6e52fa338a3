import { and, eq, lte, ne, type SQL, sql } from "drizzle-orm";
import type { Specialist } from "~/domain/agent/specialists";
import {
  costMicros,
  generousTokens,
  likelyTokens,
  MICROS_PER_CENT,
} from "~/domain/agent-model/budget";
import type { Outcome } from "~/domain/agent-model/outcomes";
import { parisDay } from "~/domain/paris";
import type { Prompt, Reply } from "~/platform/model/call.server";
import { modelRuns } from "~db/schema/agent-model";
import { commit, guard } from "../commit.server";
import type { Context } from "../context.server";
import { ModelSetback } from "./setback";

/** Counts what one question costs, against the day's cap. */
export class Meter {
  readonly runId = crypto.randomUUID();
  readonly #used = { inputTokens: 0, outputTokens: 0, isEstimated: false };
  readonly #row: Pick<typeof modelRuns.$inferInsert, "id" | "day" | "specialist">;

  constructor(
    private readonly ctx: Context,
    specialist: Specialist,
  ) {
    this.#row = { id: this.runId, day: parisDay(ctx.nowMs), specialist };
  }

  /** Sets aside the most that a call may cost, atomically: questions asked together all count. */
  async reserve(prompt: Prompt): Promise<void> {
    const { db, settings } = this.ctx;
    const worst = {
      inputTokens: this.#used.inputTokens + generousTokens(JSON.stringify(prompt).length),
      outputTokens: this.#used.outputTokens + prompt.maxOutputTokens,
    };
    const set = { costMicros: costMicros(worst, settings.modelBudget) };
    const room = settings.modelBudget.dailyCapCents * MICROS_PER_CENT - set.costMicros;
    await commit(this.ctx, [
      guard(this.ctx, lte(this.#spentByOthers(), room), new ModelSetback("capped")),
      db
        .insert(modelRuns)
        .values({ ...this.#row, ...set, outcome: "running" })
        .onConflictDoUpdate({ target: modelRuns.id, set }),
    ]);
  }

  /** Some endpoints report nothing, or zeros, and a call that was cut never does. */
  count(prompt: Prompt, { text, calls, usage }: Omit<Reply, "isTruncated">): void {
    const input = trusted(usage.inputTokens);
    const output = trusted(usage.outputTokens);
    this.#used.inputTokens += input ?? likelyTokens(JSON.stringify(prompt).length);
    this.#used.outputTokens += output ?? likelyTokens(JSON.stringify([text, calls]).length);
    this.#used.isEstimated ||= !input || !output;
  }

  async close(
    outcome: Outcome,
    figures: { citedFigures: number; withheldFigures: number },
  ): Promise<void> {
    const { db, settings } = this.ctx;
    const set = {
      ...this.#used,
      ...figures,
      outcome,
      costMicros: costMicros(this.#used, settings.modelBudget),
    };
    await db
      .insert(modelRuns)
      .values({ ...this.#row, ...set })
      .onConflictDoUpdate({ target: modelRuns.id, set });
  }

  #spentByOthers(): SQL {
    const spent = this.ctx.db
      .select({ micros: sql`total(${modelRuns.costMicros})` })
      .from(modelRuns)
      .where(and(eq(modelRuns.day, this.#row.day), ne(modelRuns.id, this.runId)));
    return sql`${spent}`;
  }
}

function trusted(tokens: number | undefined): number | undefined {
  return tokens && tokens > 0 ? Math.ceil(tokens) : undefined;
}
