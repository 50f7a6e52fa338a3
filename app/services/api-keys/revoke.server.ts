import { and, eq, exists } from "drizzle-orm";
import * as z from "zod";
import { API_KEYS } from "~/copy/members";
import { apiKeys } from "~db/schema/api-keys";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

export const revokeApiKey = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ keyId: z.string(API_KEYS.unknown) }),
  run(ctx, { keyId }) {
    const { db, actor } = ctx;
    const isOwnKey = and(eq(apiKeys.id, keyId), eq(apiKeys.userId, actor.id));
    const unknown = new Refusal("not_found", API_KEYS.unknown);
    return commit(ctx, [
      guard(ctx, exists(db.select().from(apiKeys).where(isOwnKey)), unknown),
      db.delete(apiKeys).where(isOwnKey),
      audit(ctx, "api-key.revoked"),
    ]);
  },
});
