import type { ApiScope } from "~/domain/accounts/api-scopes";
import type { Display, Preferences } from "~/domain/accounts/preferences";
import type { Role } from "~/domain/accounts/roles";
import type { ApiUsage } from "~/domain/api-quota";
import type { Subscription } from "~/domain/billing/records";
import type { Branding } from "~/domain/branding";
import type { Entitlement } from "~/domain/plans";
import type { Settings } from "~/domain/settings";
import type { Announcement } from "~/domain/support/announcements";
import type { Bindings } from "~/platform/bindings";
import { type Config, readConfig } from "~/platform/config";
import { logError } from "~/platform/log.server";
import { connect, type Database, type DatabaseUsage } from "~db/client";

export interface Member {
  kind: "member";
  id: string;
  email: string;
  roles: Role[];
  hasTwoFactors: boolean;
  /** Staff roles are left out of `roles` until the member has the second factor that they need. */
  hasRolesWithheld: boolean;
  entitlement: Entitlement | null;
  /** Of the subscription that has not ended, if there is one. */
  subscriptionState: Subscription["state"] | null;
  /** The head of the watchlist, read only for a plan that limits markets. See `openAssetsOf`. */
  firstWatched: string[];
  preferences: Preferences;
  display: Display;
  /** As stored, whatever the plan: see `brandingInUse`. */
  branding: Branding | null;
  unreadCount: number;
  /** Published and not dismissed. Read with a session only. */
  announcements?: Announcement[];
  credential:
    | { kind: "session"; idHash: string; openedAtMs: number }
    | { kind: "api-key"; scope: ApiScope; usage: ApiUsage }
    | { kind: "job" };
}

/** `system` is the platform itself: jobs and operator commands. */
export type Actor = Member | { kind: "visitor" } | { kind: "system" };

/** What one request or one job has at hand, before we know who is asking. */
export interface Runtime {
  requestId: string;
  nowMs: number;
  config: Config;
  bindings: Bindings;
  db: Database;
  usage: DatabaseUsage;
  /** The caller's network address. It may be hashed, never stored. */
  clientAddress: string;
  userAgent: string;
  /** A form's `form_id` or a call's `Idempotency-Key`: the same when it is sent again. */
  submissionId?: string;
  /** Lets `work` finish after the response. Its failure is logged as `event`. */
  defer(event: string, work: Promise<unknown>): void;
}

export interface Context<A extends Actor = Actor> extends Runtime {
  actor: A;
  settings: Settings;
}

type Origin = Pick<Runtime, "requestId" | "clientAddress" | "userAgent">;

export function createRuntime(
  bindings: Bindings,
  waitUntil: (work: Promise<unknown>) => void,
  { requestId = crypto.randomUUID(), clientAddress = "", userAgent = "" }: Partial<Origin> = {},
): Runtime {
  const config = readConfig(bindings);
  const usage = { roundTrips: 0, durationMs: 0 };
  return {
    requestId,
    nowMs: Date.now(),
    config,
    bindings,
    db: connect(config.database, usage),
    usage,
    clientAddress,
    userAgent,
    defer: (event, work) => waitUntil(work.catch((error) => logError(event, requestId, error))),
  };
}
