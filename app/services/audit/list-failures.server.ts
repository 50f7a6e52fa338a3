import { count, desc, eq, gt } from "drizzle-orm";
import * as z from "zod";
import { DAY_MS } from "~/domain/durations";
import { failedSignIns } from "~db/schema/account-security";
import { users } from "~db/schema/accounts";
import { defineService } from "../define.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { namesAccount } from "./find-accounts.server";

export const listFailedSignIns = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField, search: z.string().trim().catch("") }),
  async run({ db, nowMs }, { page, search }) {
    const { id, userId, cause, atMs } = failedSignIns;
    const [rows, lastDay] = await db.batch([
      db
        .select({ id, userId, cause, atMs, email: users.email })
        .from(failedSignIns)
        .leftJoin(users, eq(users.id, userId))
        .where(search ? namesAccount(userId, search) : undefined)
        .orderBy(desc(id))
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
      db
        .select({ cause, failures: count() })
        .from(failedSignIns)
        .where(gt(atMs, nowMs - DAY_MS))
        .groupBy(cause),
    ]);
    return { ...toPage(rows, page), search, lastDay };
  },
});
