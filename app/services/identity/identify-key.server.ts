import { eq } from "drizzle-orm";
import { ACCESS } from "~/copy/access";
import { ACCOUNTS } from "~/copy/accounts";
import { HOUR_MS } from "~/domain/durations";
import { sha256 } from "~/platform/secrets.server";
import { users } from "~db/schema/accounts";
import { apiKeys } from "~db/schema/api-keys";
import { preferences } from "~db/schema/members";
import { countCall } from "../api-keys/usage.server";
import { commitAside } from "../commit.server";
import type { Context, Member, Runtime } from "../context.server";
import { Refusal } from "../refusal";
import { selectSettings, toSettings } from "../settings/read.server";
import { memberColumns, toMember } from "./member-query.server";

/** Noting every use would cost a write per call. */
const LAST_USE_PRECISION_MS = HOUR_MS;

export async function identifyByKey(runtime: Runtime, key: string): Promise<Context<Member>> {
  const { db, nowMs } = runtime;
  const isThisKey = eq(apiKeys.hash, sha256(key));
  const [[usage], sections, [found]] = await db.batch([
    countCall(runtime, isThisKey),
    selectSettings(db),
    db
      .select({
        scope: apiKeys.scope,
        lastUsedAtMs: apiKeys.lastUsedAtMs,
        suspendedAtMs: users.suspendedAtMs,
        member: memberColumns,
      })
      .from(apiKeys)
      .innerJoin(users, eq(users.id, apiKeys.userId))
      .innerJoin(preferences, eq(preferences.userId, users.id))
      .where(isThisKey),
  ]);
  if (!found || !usage) throw new Refusal("unauthenticated", ACCESS.unknownKey);
  if (found.suspendedAtMs !== null) throw new Refusal("forbidden", ACCOUNTS.suspended);

  if (nowMs - (found.lastUsedAtMs ?? 0) > LAST_USE_PRECISION_MS) {
    const noteUse = db.update(apiKeys).set({ lastUsedAtMs: nowMs }).where(isThisKey);
    commitAside(runtime, "Noting the use of a key failed", [noteUse]);
  }
  const settings = toSettings(sections);
  const actor = toMember(
    found.member,
    { kind: "api-key", scope: found.scope, usage },
    { nowMs, settings },
  );
  return { ...runtime, actor, settings };
}
