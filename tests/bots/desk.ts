import { onTestFinished } from "vitest";
import { DEFAULT_PREFERENCES } from "~/domain/accounts/preferences";
import type { Series } from "~/domain/candles/series";
import { sliceByTime } from "~/domain/candles/slice";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { simulateHours } from "~/domain/simulation/simulate";
import type { Job } from "~/platform/queue.server";
import { createBot } from "~/services/bots/create.server";
import { readBotJournal } from "~/services/bots/read-events.server";
import type { Context } from "~/services/context.server";
import { runJob } from "~/services/jobs/run.server";
import { storeCandles } from "~/services/markets/store-candles.server";
import { recipeSchema } from "~/services/strategies/recipe-schema";
import { updateMode } from "~/services/trading-modes/change-settings.server";
import { publishStrategy } from "~/services/trading-modes/publish.server";
import { systemContext } from "../../cli/runtime/system-context";
import { startDatabase } from "../support/database";
import { temporaryFolder } from "../support/folders";

/** Two days before indicators start afresh, so that every run crosses that seam. */
export const LAUNCH_MS = (232 * 2048 - 48) * HOUR_MS;

const [PROFILE] = SIMULATED_MARKETS;
export const SYMBOL = PROFILE.symbol;
export const HOURS = simulateHours(5, {
  fromMs: Math.floor(LAUNCH_MS / DAY_MS - 110) * DAY_MS,
  toMs: LAUNCH_MS + 20 * DAY_MS,
})(PROFILE);

/** Enters at every close that finds it flat, and leaves two candles later. */
export const EAGER = {
  strategy: {
    id: "custom",
    side: "long",
    entry: [{ left: { line: "close" }, is: "above", right: 1 }],
    exit: [],
  },
  expiryCandles: 2,
};

/** A database, a Pro member and an admin, on a clock and a queue that the test moves. */
export async function openDesk(hours: Series = HOURS) {
  const database = await startDatabase(temporaryFolder());
  onTestFinished(database.stop);
  const rows = async (sql) => (await database.client.execute(sql)).rows.map((row) => ({ ...row }));
  await database.client.batch([
    "insert into users (id, email, password_hash, created_at_ms) values ('u', 'u@example.fr', '', 0)",
    `insert into preferences (user_id, currency, time_zone, risk_per_trade_bps, max_position_bps)
      values ('u', 'EUR', 'Europe/Paris', 100, 2000)`,
    "insert into entitlements (user_id, source, plan, ends_at_ms) values ('u', 'grant', 'pro', 9e12)",
  ]);
  const queue: Job[] = [];
  const capture = { sendBatch: async (sent) => queue.push(...sent.map(({ body }) => body)) };
  let nowMs = LAUNCH_MS + MINUTE_MS;

  /** New each time, like a worker that has just started: only the database remembers. */
  async function system(): Promise<Context> {
    const ctx = await systemContext({
      DATABASE_URL: database.url,
      DATABASE_AUTH_TOKEN: database.authToken,
      APP_URL: "https://vigie.example",
      APP_SECRET: "s".repeat(32),
      RUNTIME: "local",
    });
    return { ...ctx, nowMs, bindings: { ...ctx.bindings, JOBS: capture } };
  }

  async function member(role = "user", plan = "pro"): Promise<Context> {
    const actor = {
      kind: "member",
      id: "u",
      roles: [role],
      entitlement: { plan, source: "grant", endsAtMs: 9e12 },
      preferences: DEFAULT_PREFERENCES,
      credential: { kind: "session" },
    };
    return { ...(await system()), actor } as Context;
  }

  const run = async (job: Job) => runJob(await system(), job);

  /** Cron's job, then each job that follows from it, `copies` times at once. */
  async function sweep(copies = 1) {
    queue.push({ kind: "sweep-bots" });
    while (queue.length > 0) {
      const jobs = new Map(queue.splice(0).map((job) => [JSON.stringify(job), job]));
      await Promise.all([...jobs.values()].flatMap((job) => Array(copies).fill(job)).map(run));
    }
  }

  /** Moves the clock by whole hours, and stores the candles that closed meanwhile. */
  async function pass(count: number, fromMs = nowMs - MINUTE_MS) {
    nowMs += count * HOUR_MS;
    const series = [sliceByTime(hours, { fromMs, toMs: nowMs - MINUTE_MS })];
    await storeCandles(await system(), { symbol: SYMBOL, source: "simulation", series });
  }

  async function publish(strategyId: string, recipe: object, basedOn = 0) {
    const content = { name: strategyId, summary: "Essai", recipe: recipeSchema.parse(recipe) };
    await publishStrategy(await member("admin"), { strategyId, basedOn, ...content });
  }

  await pass(0, 0);
  await updateMode(await member("admin"), {
    mode: "dynamic",
    maxExposure: 100,
    maxDailyLoss: 100,
    maxDrawdown: 100,
    stopsBeforeCooldown: 100,
    cooldownHours: 1,
    allowsShorts: true,
  });

  return {
    database,
    queue,
    rows,
    system,
    member,
    run,
    sweep,
    pass,
    publish,
    async watch(count: number) {
      for (let i = 0; i < count; i++) await pass(1).then(() => sweep());
    },
    /** In a mode whose limits never bite, unless told otherwise. */
    async launch(choices: object, ctx?: Context) {
      const usual = { symbol: SYMBOL, timeframe: "1h", mode: "dynamic" } as const;
      return (await createBot(ctx ?? (await member()), { ...usual, ...choices })).botId;
    },
    async journal(botId: string) {
      return (await readBotJournal(await member(), { botId, limit: 5000 })).rows;
    },
  };
}
