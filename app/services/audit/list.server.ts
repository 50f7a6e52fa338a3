import { and, desc, eq, or } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { AUDIT_ACTIONS } from "~/copy/audit";
import type { AuditAction } from "~/domain/audit";
import { users } from "~db/schema/accounts";
import { auditLog } from "~db/schema/operations";
import { defineService } from "../define.server";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { namesAccount } from "./find-accounts.server";

const actors = alias(users, "actors");
const subjects = alias(users, "subjects");

export const listAuditLog = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    page: pageField,
    search: z.string().trim().catch(""),
    kind: z
      .enum(Object.keys(AUDIT_ACTIONS) as AuditAction[])
      .optional()
      .catch(undefined),
  }),
  async run({ db }, { page, ...filter }) {
    const { id, atMs, action, detail, actorId, subjectId } = auditLog;
    const concerns = or(
      namesAccount(actorId, filter.search),
      namesAccount(subjectId, filter.search),
    );
    const entries = db
      .select({
        id,
        atMs,
        action,
        detail,
        actorId,
        subjectId,
        actor: actors.email,
        subject: subjects.email,
      })
      .from(auditLog)
      .leftJoin(actors, eq(actors.id, auditLog.actorId))
      .leftJoin(subjects, eq(subjects.id, auditLog.subjectId))
      .where(and(filter.search ? concerns : undefined, filter.kind && eq(action, filter.kind)))
      .orderBy(desc(id));
    return { ...(await readPage(entries, page)), ...filter };
  },
});
