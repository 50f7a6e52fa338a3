import { desc, eq } from "drizzle-orm";
import { apiKeys } from "~db/schema/api-keys";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";

export const listApiKeys = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ db, actor }) {
    const { id, name, ending, scope, createdAtMs, lastUsedAtMs } = apiKeys;
    return db
      .select({ id, name, ending, scope, createdAtMs, lastUsedAtMs })
      .from(apiKeys)
      .where(eq(apiKeys.userId, actor.id))
      .orderBy(desc(createdAtMs));
  },
});
