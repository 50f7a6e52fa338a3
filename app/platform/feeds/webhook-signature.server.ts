import { Webhook, WebhookVerificationError } from "standardwebhooks";

/** https://www.standardwebhooks.com: an HMAC of id, timestamp and body, five minutes old at most. */
export function isSignedWith(
  secret: string,
  body: Uint8Array,
  headers: Record<string, string>,
): boolean {
  try {
    new Webhook(secret).verify(body, headers, { jsonParse: false });
    return true;
  } catch (error) {
    if (error instanceof WebhookVerificationError) return false;
    throw error;
  }
}
