import type { AuditAction } from "~/domain/audit";
import type { Statement } from "~db/client";
import { auditLog } from "~db/schema/operations";

import type { Context } from "../context.server";

interface Entry {
  /** Defaults to the signed-in member. */
  actorId?: string;
  /** The account concerned, when it is not the actor's. */
  subjectId?: string;
  /** A role, a plan, a section: never an address, nor anything a person typed. */
  detail?: string;
}

/** The audit row of a change, for the batch that makes the change. */
export function audit(
  { db, actor, nowMs }: Context,
  action: AuditAction,
  entry: Entry = {},
): Statement {
  const actorId = entry.actorId ?? (actor.kind === "member" ? actor.id : null);
  return db.insert(auditLog).values({ ...entry, actorId, action, atMs: nowMs });
}
