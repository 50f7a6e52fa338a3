import { webhookCall } from "~/http/webhook.server";
import { receiveStripeEvent } from "~/services/billing/receive-event.server";

const MAX_BYTES = 512 * 1024;

export const action = webhookCall(MAX_BYTES, async ({ ctx, headers, bytes }) => {
  const signature = headers["stripe-signature"] ?? "";
  return Response.json({ data: { status: await receiveStripeEvent(ctx, { bytes, signature }) } });
});

/** Answers 405. */
export const loader = action;
