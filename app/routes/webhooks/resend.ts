import { webhookCall } from "~/http/webhook.server";
import { receiveResendEvent } from "~/services/newsletter/receive-event.server";

const MAX_BYTES = 64 * 1024;

export const action = webhookCall(MAX_BYTES, async ({ ctx, headers, bytes }) =>
  Response.json({ data: { status: await receiveResendEvent(ctx, { bytes, headers }) } }),
);

/** Answers 405. */
export const loader = action;
