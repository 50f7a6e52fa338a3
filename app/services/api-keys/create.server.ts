import { eq, lt } from "drizzle-orm";
import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { API_KEYS } from "~/copy/members";
import { API_SCOPES } from "~/domain/accounts/api-scopes";
import { randomToken, sha256 } from "~/platform/secrets.server";
import { apiKeys } from "~db/schema/api-keys";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { lineField } from "../fields";
import { Refusal } from "../refusal";

const MAX_KEYS = 20;
const ENDING_LENGTH = 6;

/** Returns the key, this once: only its hash is kept. */
export const createApiKey = defineService({
  policy: { role: "member", plan: "api-read", scope: "none" },
  input: z.object({
    keyName: lineField(60).min(1, API_KEYS.nameRequired).prefault(""),
    scope: z.enum(API_SCOPES, FIELDS.unknownChoice),
  }),
  async run(ctx, { keyName, scope }) {
    const { db, actor, nowMs } = ctx;
    // Hexadecimal, so that a double click selects all of it.
    const key = `vg_${sha256(randomToken())}`;
    const owned = db.$count(apiKeys, eq(apiKeys.userId, actor.id));
    await commit(ctx, [
      guard(ctx, lt(owned, MAX_KEYS), new Refusal("conflict", API_KEYS.tooMany(MAX_KEYS))),
      db.insert(apiKeys).values({
        id: crypto.randomUUID(),
        userId: actor.id,
        name: keyName,
        hash: sha256(key),
        ending: key.slice(-ENDING_LENGTH),
        scope,
        createdAtMs: nowMs,
      }),
      audit(ctx, "api-key.created", { detail: scope }),
    ]);
    return { key };
  },
});
