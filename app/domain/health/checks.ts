import { MINUTE_MS, SECOND_MS } from "../durations";

export const CHECK_NAMES = ["database", "jobs", "markets", "mail", "sources"] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

/** `off` is not in use on this site; `unknown` could not be measured. */
export type CheckState = "ok" | "degraded" | "down" | "off" | "unknown";

const STATES = {
  "database-answers": "ok",
  "database-slow": "degraded",
  "database-down": "down",
  "jobs-running": "ok",
  "jobs-late": "degraded",
  "jobs-failing": "degraded",
  "jobs-stopped": "down",
  "jobs-never-ran": "unknown",
  "markets-fresh": "ok",
  "markets-simulated": "ok",
  "markets-partly-late": "degraded",
  "markets-late": "down",
  "markets-not-followed": "off",
  "mail-flowing": "ok",
  "mail-late": "degraded",
  "mail-stuck": "down",
  "sources-answer": "ok",
  "sources-partly-failing": "degraded",
  "sources-failing": "down",
  "sources-not-called": "off",
  unmeasured: "unknown",
} as const satisfies Record<string, CheckState>;

export type Finding = keyof typeof STATES;

/** Holds no count, name or error, so anyone may read it. */
export interface Check {
  name: CheckName;
  state: CheckState;
  finding: Finding;
}

export interface HealthFacts {
  nowMs: number;
  databaseMs: number;
  heartbeat: { firedAtMs: number; ranAtMs: number } | null;
  hasRecentDeadJob: boolean;
  markets: { followed: number; late: number; isSimulated: boolean };
  mail: { oldestWaitingMs: number | null; hasSentLately: boolean };
  sources: { called: number; failing: number };
}

export const HEALTH_LIMITS = {
  slowDatabaseMs: 2 * SECOND_MS,
  lateJobMs: 2 * MINUTE_MS,
  silentJobsMs: 5 * MINUTE_MS,
  deadJobMs: 15 * MINUTE_MS,
  lateMailMs: 5 * MINUTE_MS,
  stuckMailMs: 30 * MINUTE_MS,
  /** A thin market can go an hour without a trade. */
  lateMarketShare: 0.1,
} as const;

/** Null facts: the database, which holds them all, did not answer. */
export function judgeHealth(facts: HealthFacts | null): Check[] {
  return CHECK_NAMES.map((name) => {
    const unread = name === "database" ? "database-down" : "unmeasured";
    const finding = facts ? JUDGES[name](facts) : unread;
    return { name, state: STATES[finding], finding };
  });
}

export function worstState(checks: readonly Check[]): "ok" | "degraded" | "down" | "unknown" {
  const troubles = ["down", "degraded", "unknown"] as const;
  return troubles.find((trouble) => checks.some(({ state }) => state === trouble)) ?? "ok";
}

const JUDGES: Record<CheckName, (facts: HealthFacts) => Finding> = {
  database: ({ databaseMs }) =>
    databaseMs > HEALTH_LIMITS.slowDatabaseMs ? "database-slow" : "database-answers",

  jobs({ heartbeat, hasRecentDeadJob, nowMs }) {
    if (!heartbeat) return "jobs-never-ran";
    if (nowMs - heartbeat.ranAtMs > HEALTH_LIMITS.silentJobsMs) return "jobs-stopped";
    if (heartbeat.ranAtMs - heartbeat.firedAtMs > HEALTH_LIMITS.lateJobMs) return "jobs-late";
    return hasRecentDeadJob ? "jobs-failing" : "jobs-running";
  },

  markets({ markets: { followed, late, isSimulated } }) {
    if (followed === 0) return "markets-not-followed";
    if (late === followed) return "markets-late";
    if (late / followed > HEALTH_LIMITS.lateMarketShare) return "markets-partly-late";
    return isSimulated ? "markets-simulated" : "markets-fresh";
  },

  mail({ mail: { oldestWaitingMs, hasSentLately }, nowMs }) {
    const waitMs = nowMs - (oldestWaitingMs ?? nowMs);
    if (waitMs > HEALTH_LIMITS.stuckMailMs && !hasSentLately) return "mail-stuck";
    return waitMs > HEALTH_LIMITS.lateMailMs ? "mail-late" : "mail-flowing";
  },

  sources({ sources: { called, failing } }) {
    if (called === 0) return "sources-not-called";
    if (failing === called) return "sources-failing";
    return failing > 0 ? "sources-partly-failing" : "sources-answer";
  },
};
