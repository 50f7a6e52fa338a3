import { desc } from "drizzle-orm";
import * as z from "zod";
import { contractRequests } from "~db/schema/billing";
import { defineService } from "../../define.server";
import { pageField, readPage } from "../../paging";
import { ADMIN_ONLY } from "../../policy.server";
import { toReceipt } from "./receipt.server";

export const listRequests = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField }),
  async run({ db, nowMs }, { page }) {
    const newest = db.select().from(contractRequests).orderBy(desc(contractRequests.requestedAtMs));
    const { items, ...paging } = await readPage(newest, page);
    return {
      ...paging,
      items: items.map((row) => ({ ...toReceipt(row, nowMs), hasAccount: row.userId !== null })),
    };
  },
});
