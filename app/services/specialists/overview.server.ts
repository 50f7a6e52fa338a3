import { count, gte, max, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { SPECIALISTS } from "~/domain/agent/specialists";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { parisDay } from "~/domain/paris";
import { instructionVersions, modelRuns } from "~db/schema/agent-model";
import { mayReadHoldings } from "../agent/run-tool.server";
import { modelHost } from "../agent-model/consent.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { ADMIN_ONLY } from "../policy.server";

const USAGE_DAYS = 30;

function total(column: SQLWrapper): SQL<number> {
  return sql`total(${column})`;
}

const TOTALS = {
  questions: count(),
  costMicros: total(modelRuns.costMicros),
  inputTokens: total(modelRuns.inputTokens),
  outputTokens: total(modelRuns.outputTokens),
  estimated: total(modelRuns.isEstimated),
  citedFigures: total(modelRuns.citedFigures),
  withheldFigures: total(modelRuns.withheldFigures),
  withWithheld: total(sql`${modelRuns.withheldFigures} > 0`),
};

type Totals = Record<keyof typeof TOTALS, number>;

/** Counts alone: this reads no table that holds a conversation. */
export const readAgentOverview = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  async run(ctx) {
    const { db, settings, config } = ctx;
    const days = lastDays(ctx.nowMs);
    const isRecent = gte(modelRuns.day, days[0] ?? "");
    const { day, specialist, outcome } = modelRuns;
    const [groups, versions] = await db.batch([
      db
        .select({ day, specialist, outcome, ...TOTALS })
        .from(modelRuns)
        .where(isRecent)
        .groupBy(day, specialist, outcome),
      db
        .select({
          specialist: instructionVersions.specialist,
          version: max(instructionVersions.version),
        })
        .from(instructionVersions)
        .groupBy(instructionVersions.specialist),
    ]);
    const outcomes = [...new Set(groups.map((group) => group.outcome))].map((each) => ({
      outcome: each,
      questions: addUp(groups.filter((group) => group.outcome === each))?.questions ?? 0,
    }));
    return {
      host: modelHost(ctx),
      defaultModel: config.ai?.model ?? null,
      readsHoldings: mayReadHoldings(ctx),
      budget: settings.modelBudget,
      usage: addUp(groups),
      outcomes: outcomes.sort((a, b) => b.questions - a.questions),
      costs: days.map((each) => ({
        day: each,
        costMicros: addUp(groups.filter((group) => group.day === each))?.costMicros ?? 0,
      })),
      specialists: SPECIALISTS.map((id) => ({
        id,
        ...settings.specialists[id],
        version: versions.find((row) => row.specialist === id)?.version ?? 0,
        usage: addUp(groups.filter((group) => group.specialist === id)),
      })),
    };
  },
});

function addUp(groups: Totals[]): Totals | null {
  if (groups.length === 0) return null;
  const names = Object.keys(TOTALS) as (keyof Totals)[];
  const sums = names.map((name) => [name, groups.reduce((sum, group) => sum + group[name], 0)]);
  return Object.fromEntries(sums);
}

/** Oldest first. Counted from noon, which no change of the clocks moves to another day. */
function lastDays(nowMs: number): string[] {
  const noonMs = Date.parse(parisDay(nowMs)) + 12 * HOUR_MS;
  return Array.from({ length: USAGE_DAYS }, (_, i) =>
    parisDay(noonMs - (USAGE_DAYS - 1 - i) * DAY_MS),
  );
}
