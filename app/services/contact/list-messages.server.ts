import { desc } from "drizzle-orm";
import * as z from "zod";
import { contactMessages } from "~db/schema/audience";
import { defineService } from "../define.server";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";

export const listContactMessages = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField }),
  run: ({ db }, { page }) =>
    readPage(db.select().from(contactMessages).orderBy(desc(contactMessages.id)), page),
});
