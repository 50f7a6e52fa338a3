import { randomBytes } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { SECOND_MS } from "~/domain/durations";
import { type Attempt, causeOfStatus } from "~/domain/outgoing-webhooks/delivery";
import { findAddressProblem } from "~/domain/outgoing-webhooks/destination";
import type { Config } from "../config";
import { readRetryAfterMs, userAgent } from "../outbound.server";
import { checkHost } from "./check-host.server";

export type Destination = { url: string; secrets: string[] };

const TIMEOUT_MS = 10 * SECOND_MS;

export function createSigningSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

/**
 * Posts a message signed as https://www.standardwebhooks.com describes. The host is looked up each
 * time, since a name can be pointed elsewhere once accepted. The answer's body is never read.
 */
export async function postSigned(
  config: Config,
  { url, secrets }: Destination,
  { id, body }: { id: string; body: string },
): Promise<Attempt> {
  if (findAddressProblem(url)) return { cause: "private-address" };
  const cause = await checkHost(config, new URL(url).hostname);
  if (cause) return { cause };

  const sentAt = new Date();
  const signatures = secrets.map((secret) => new Webhook(secret).sign(id, sentAt, body));
  const response = await fetch(url, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "User-Agent": userAgent(config),
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(sentAt.getTime() / SECOND_MS)),
      "webhook-signature": signatures.join(" "),
    },
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  if (!response) return { cause: "unreachable" };

  await response.body?.cancel();
  const retryAfter = response.headers.get("Retry-After");
  return {
    cause: causeOfStatus(response.status),
    httpStatus: response.status,
    retryAfterMs: retryAfter ? readRetryAfterMs(retryAfter) : undefined,
  };
}
