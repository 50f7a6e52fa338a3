import { and, desc, eq, gt, sql } from "drizzle-orm";
import type { Query } from "~db/client";
import { sessions } from "~db/schema/accounts";
import type { Context, Member } from "../context.server";
import { currentSessionId } from "./end.server";

export interface OpenSession {
  /** The hash of its token, which opens nothing. */
  id: string;
  device: string | null;
  createdAtMs: number;
  lastUsedAtMs: number;
  isCurrent: boolean;
}

const MAX_LISTED = 50;

/** This one first, then by last use. */
export function selectOpenSessions({ db, actor, nowMs }: Context<Member>): Query<OpenSession[]> {
  const { idHash, device, createdAtMs } = sessions;
  const lastUsedAtMs = sql<number>`coalesce(${sessions.lastUsedAtMs}, ${createdAtMs})`;
  const isCurrent = eq(idHash, currentSessionId(actor)).mapWith(Boolean);
  return db
    .select({ id: idHash, device, createdAtMs, lastUsedAtMs, isCurrent })
    .from(sessions)
    .where(and(eq(sessions.userId, actor.id), gt(sessions.expiresAtMs, nowMs)))
    .orderBy(desc(isCurrent), desc(lastUsedAtMs))
    .limit(MAX_LISTED);
}
