import { eq, sql } from "drizzle-orm";
import {
  emailChanges,
  failedSignIns,
  recoveryCodes,
  twoFactors,
} from "~db/schema/account-security";
import {
  emailTokens,
  foundingSeats,
  profiles,
  sessions,
  userRoles,
  users,
} from "~db/schema/accounts";
import { apiKeys, apiUsage } from "~db/schema/api-keys";
import { entitlements, notifications, preferences, watchlist } from "~db/schema/members";
import { auditLog, deadJobs } from "~db/schema/operations";
import { outbox } from "~db/schema/outbox";
import { byId, type Holding, holding } from "../holding";

export const ACCOUNT_DATA: Holding[] = [
  holding(users, byId(users.id), ["id", "email", "createdAtMs", "confirmedAtMs"]),
  holding(profiles, byId(profiles.id), ["firstName", "lastName", "displayName"]),
  holding(userRoles, byId(userRoles.userId), ["role"]),
  holding(preferences, byId(preferences.userId), [
    "currency",
    "timeZone",
    "riskPerTradeBps",
    "maxPositionBps",
    "theme",
    "hidesAmounts",
    "hidesFirstSteps",
  ]),
  holding(entitlements, byId(entitlements.userId), ["source", "plan", "endsAtMs"]),
  holding(watchlist, byId(watchlist.userId), ["asset", "addedAtMs"]),
  holding(notifications, byId(notifications.userId), ["title", "body", "createdAtMs", "readAtMs"]),
  holding(sessions, byId(sessions.userId), ["device", "createdAtMs", "lastUsedAtMs"]),
  holding(apiKeys, byId(apiKeys.userId), ["name", "scope", "createdAtMs", "lastUsedAtMs"]),
  holding(apiUsage, byId(apiUsage.userId), ["dayStartMs", "dayCalls"]),
  holding(twoFactors, byId(twoFactors.userId), ["enabledAtMs"]),
  holding(recoveryCodes, byId(recoveryCodes.userId), []),
  holding(emailTokens, byId(emailTokens.userId), []),
  holding(emailChanges, byId(emailChanges.userId), ["oldEmail", "newEmail", "status"]),
  holding(failedSignIns, byId(failedSignIns.userId), ["cause", "atMs"]),
  holding(outbox, ({ id }) => eq(sql`${outbox.letter} ->> 'userId'`, id), []),
  holding(deadJobs, ({ id }) => sql`instr(${deadJobs.job}, ${id}) > 0`, []),
  holding(foundingSeats, byId(foundingSeats.userId), [], {
    fate: {
      kind: "anonymised",
      set: { userId: sql`hex(randomblob(16))` },
      because: "A freed seat would make the next stranger an admin.",
    },
  }),
  holding(
    auditLog,
    ({ id }) => sql`(${eq(auditLog.actorId, id)} or ${eq(auditLog.subjectId, id)})`,
    ["atMs", "action", "detail"],
    {
      fate: {
        kind: "kept",
        because: "Append-only until its purge, under an id that names nobody any more.",
      },
    },
  ),
];
