import { eq, isNotNull, lte } from "drizzle-orm";
import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { WEBHOOKS } from "~/copy/intel/webhooks";
import { WEBHOOK_KINDS, type WebhookKind } from "~/domain/intel/webhooks";
import { randomToken } from "~/platform/secrets.server";
import { webhookSources } from "~db/schema/intel";
import { audit } from "../audit/record.server";
import { commit, guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { lineField } from "../fields";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { type Credentials, credentialsOf } from "./secret.server";

/** Returned once, and never shown again. */
export type IssuedSource = Credentials & { name: string };

const MAX_ACTIVE_SOURCES = 20;

const sourceInput = z.object({ sourceId: z.string(WEBHOOKS.unknownSource) });

export const createWebhookSource = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    sourceName: lineField(60).min(1, WEBHOOKS.nameRequired).prefault(""),
    kind: z.enum(WEBHOOK_KINDS, FIELDS.unknownChoice),
  }),
  async run(ctx, { sourceName: name, kind }): Promise<IssuedSource> {
    const seed = { id: crypto.randomUUID(), kind, salt: randomToken() };
    await commit(ctx, [
      ctx.db.insert(webhookSources).values({ ...seed, name, createdAtMs: ctx.nowMs }),
      guardActiveCount(ctx),
      audit(ctx, "webhook.created", { detail: seed.id }),
    ]);
    return { name, ...credentialsOf(ctx.config, seed) };
  },
});

/** The former secret stops working at once. A revoked source works again. */
export const renewWebhookSecret = defineService({
  policy: ADMIN_ONLY,
  input: sourceInput,
  async run(ctx, { sourceId: id }): Promise<IssuedSource> {
    const { name, kind } = await findSource(ctx, id);
    const salt = randomToken();
    await commit(ctx, [
      setSalt(ctx, id, salt),
      guardActiveCount(ctx),
      audit(ctx, "webhook.renewed", { detail: id }),
    ]);
    return { name, ...credentialsOf(ctx.config, { id, kind, salt }) };
  },
});

export const revokeWebhookSecret = defineService({
  policy: ADMIN_ONLY,
  input: sourceInput,
  async run(ctx, { sourceId: id }) {
    await findSource(ctx, id);
    await commit(ctx, [setSalt(ctx, id, null), audit(ctx, "webhook.revoked", { detail: id })]);
  },
});

async function findSource(
  { db }: Runtime,
  id: string,
): Promise<{ name: string; kind: WebhookKind }> {
  const [source] = await db.select().from(webhookSources).where(eq(webhookSources.id, id));
  if (!source) throw new Refusal("not_found", WEBHOOKS.unknownSource);
  return source;
}

function setSalt({ db }: Runtime, id: string, salt: string | null): Write {
  return db.update(webhookSources).set({ salt }).where(eq(webhookSources.id, id));
}

function guardActiveCount(runtime: Runtime): Write {
  const active = runtime.db.$count(webhookSources, isNotNull(webhookSources.salt));
  const refusal = new Refusal("conflict", WEBHOOKS.tooMany(MAX_ACTIVE_SOURCES));
  return guard(runtime, lte(active, MAX_ACTIVE_SOURCES), refusal);
}
