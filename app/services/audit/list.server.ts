import { desc, eq } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { users } from "~db/schema/accounts";
import { auditLog } from "~db/schema/operations";
import { defineService } from "../define.server";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";

const actors = alias(users, "actors");
const subjects = alias(users, "subjects");

export const listAuditLog = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField }),
  run({ db }, { page }) {
    const { id, atMs, action, detail } = auditLog;
    const entries = db
      .select({ id, atMs, action, detail, actor: actors.email, subject: subjects.email })
      .from(auditLog)
      .leftJoin(actors, eq(actors.id, auditLog.actorId))
      .leftJoin(subjects, eq(subjects.id, auditLog.subjectId))
      .orderBy(desc(id));
    return readPage(entries, page);
  },
});
