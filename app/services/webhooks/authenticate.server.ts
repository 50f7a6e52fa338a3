import { eq } from "drizzle-orm";
import { WEBHOOKS } from "~/copy/intel/webhooks";
import type { WebhookKind } from "~/domain/intel/webhooks";
import { isSignedWith } from "~/platform/feeds/webhook-signature.server";
import { equalSecrets } from "~/platform/secrets.server";
import { webhookSources } from "~db/schema/intel";
import type { Runtime } from "../context.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";
import { deriveSecret } from "./secret.server";

export interface Proof {
  sourceId: string;
  token?: string;
  headers: Record<string, string>;
  bytes: Uint8Array;
}

const FAILURES_PER_ADDRESS = { max: 30, windowMinutes: 5 };

/** Failures count against the caller's address, so a stranger cannot use up a source's quota. */
export async function authenticate(
  runtime: Runtime,
  { sourceId, token, headers, bytes }: Proof,
): Promise<{ kind: WebhookKind; secret: string }> {
  const { db, config, clientAddress } = runtime;
  const [source] = await db.select().from(webhookSources).where(eq(webhookSources.id, sourceId));
  if (source?.salt) {
    const { kind, salt } = source;
    const secret = deriveSecret(config, { id: sourceId, kind, salt });
    const isProven =
      kind === "signed" ? isSignedWith(secret, bytes, headers) : equalSecrets(secret, token ?? "");
    if (isProven) return { kind, secret };
  }
  await throttle(runtime, [{ key: ["webhook-failure", clientAddress], ...FAILURES_PER_ADDRESS }]);
  const isSigned = source?.salt && source.kind === "signed";
  throw new Refusal("unauthenticated", isSigned ? WEBHOOKS.badSignature : WEBHOOKS.notAdmitted);
}
