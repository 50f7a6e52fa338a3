import * as z from "zod";
import { SECOND_MS } from "~/domain/durations";
import type { WebhookCause } from "~/domain/outgoing-webhooks/delivery";
import { isPublicIp } from "~/domain/outgoing-webhooks/destination";
import type { Config } from "../config";
import { downloadJson, OutboundError } from "../outbound.server";

// https://developers.cloudflare.com/1.1.1.1/encryption/dns-over-https/make-api-requests/dns-json/
const RESOLVER = "https://cloudflare-dns.com/dns-query";
const ADDRESS_TYPES = { A: 1, AAAA: 28 };
const NO_ERROR = 0;
const NO_SUCH_NAME = 3;

const answerSchema = z.object({
  Status: z.literal([NO_ERROR, NO_SUCH_NAME]),
  Answer: z.array(z.object({ type: z.number(), data: z.string() })).default([]),
});

/** Null when the name has addresses, all of them public. A lookup that fails lets nothing out. */
export async function checkHost(config: Config, hostname: string): Promise<WebhookCause | null> {
  try {
    const lookups = Object.values(ADDRESS_TYPES).map((type) => resolve(config, hostname, type));
    const addresses = (await Promise.all(lookups)).flat();
    if (addresses.length === 0) return "unknown-host";
    return addresses.every(isPublicIp) ? null : "private-address";
  } catch (error) {
    if (error instanceof OutboundError) return "lookup-failed";
    throw error;
  }
}

async function resolve(config: Config, name: string, type: number): Promise<string[]> {
  const query = new URLSearchParams({ name, type: String(type) });
  const { Answer } = await downloadJson(config, `${RESOLVER}?${query}`, answerSchema, {
    headers: { Accept: "application/dns-json" },
    timeoutMs: 5 * SECOND_MS,
    isRequested: true,
  });
  // The answer also lists the aliases that led to the addresses.
  return Answer.filter((record) => record.type === type).map(({ data }) => data);
}
