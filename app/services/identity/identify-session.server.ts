import { eq } from "drizzle-orm";
import { MINUTE_MS } from "~/domain/durations";
import { sha256 } from "~/platform/secrets.server";
import { checkSession } from "~/platform/sessions.server";
import { sessions, users } from "~db/schema/accounts";
import { preferences } from "~db/schema/members";
import { selectPublished } from "../announcements/shown.server";
import { commitAside } from "../commit.server";
import type { Context, Runtime } from "../context.server";
import { selectSettings, toSettings } from "../settings/read.server";
import { memberColumns, toMember } from "./member-query.server";

/** Noting every use would cost a write per page. */
const LAST_USE_PRECISION_MS = 15 * MINUTE_MS;

export interface Identification {
  ctx: Context;
  session: "none" | "valid" | "renewed" | "expired";
}

/** The first round trip of a page: settings, session, user, roles, plan, preferences, announcements. */
export async function identifyBySession(
  runtime: Runtime,
  token: string | undefined,
): Promise<Identification> {
  const { db, nowMs } = runtime;
  const visitor = { ...runtime, actor: { kind: "visitor" } } as const;
  if (!token) {
    return { ctx: { ...visitor, settings: toSettings(await selectSettings(db)) }, session: "none" };
  }

  const [sections, published, [found]] = await db.batch([
    selectSettings(db),
    selectPublished(db),
    db
      .select({
        session: sessions,
        member: memberColumns,
        dismissed: preferences.dismissedAnnouncements,
      })
      .from(sessions)
      .innerJoin(users, eq(users.id, sessions.userId))
      .innerJoin(preferences, eq(preferences.userId, users.id))
      .where(eq(sessions.idHash, sha256(token))),
  ]);
  const settings = toSettings(sections);
  if (!found) return { ctx: { ...visitor, settings }, session: "expired" };

  const { state, writes } = await checkSession(db, token, found.session);
  const { idHash, createdAtMs, lastUsedAtMs } = found.session;
  if (nowMs - (lastUsedAtMs ?? createdAtMs) > LAST_USE_PRECISION_MS) {
    writes.push(
      db.update(sessions).set({ lastUsedAtMs: nowMs }).where(eq(sessions.idHash, idHash)),
    );
  }
  commitAside(runtime, "Updating a session failed", writes);
  if (state === "expired") return { ctx: { ...visitor, settings }, session: state };

  const credential = { kind: "session", idHash, openedAtMs: createdAtMs } as const;
  const announcements = published.filter(({ id }) => !found.dismissed.includes(id));
  const actor = { ...toMember(found.member, credential, { nowMs, settings }), announcements };
  return { ctx: { ...runtime, actor, settings }, session: state };
}
