import * as z from "zod";
import type { StopCause } from "~/domain/newsletter/campaign";
import { isSignedWith } from "../feeds/webhook-signature.server";

const eventSchema = z.object({
  type: z.string(),
  data: z.object({
    to: z.array(z.string()).max(100).default([]),
    bounce: z.object({ type: z.string() }).optional(),
  }),
});

export interface MailEvent {
  recipients: string[];
  /** Null for an event that is no reason to stop writing. */
  stopCause: StopCause | null;
}

/** Resend signs through Svix: the Standard Webhooks scheme, under other header names. */
export function isFromResend(
  secret: string,
  bytes: Uint8Array,
  headers: Record<string, string>,
): boolean {
  const renamed = ["id", "timestamp", "signature"].map((name) => [
    `webhook-${name}`,
    headers[`svix-${name}`] ?? "",
  ]);
  return isSignedWith(secret, bytes, Object.fromEntries(renamed));
}

export async function readMailEvent(bytes: Uint8Array): Promise<MailEvent | null> {
  const json = await new Response(new TextDecoder().decode(bytes)).json().catch(() => null);
  const event = eventSchema.safeParse(json).data;
  return event ? { recipients: event.data.to, stopCause: causeOf(event) } : null;
}

function causeOf({ type, data }: z.output<typeof eventSchema>): StopCause | null {
  if (type === "email.complained") return "complaint";
  // A full mailbox may be emptied. A suppressed address is one that Resend has given up on.
  const isLasting = type === "email.bounced" && data.bounce?.type !== "Transient";
  return isLasting || type === "email.suppressed" ? "bounce" : null;
}
