import { WEBHOOK_LIMITS } from "~/domain/intel/webhooks";
import { webhookCall } from "~/http/webhook.server";
import { receiveDelivery } from "~/services/webhooks/receive.server";

export const action = webhookCall(WEBHOOK_LIMITS.bytes, async ({ ctx, params, headers, bytes }) => {
  const { sourceId = "", token } = params;
  const status = await receiveDelivery(ctx, { sourceId, token, headers, bytes });
  return Response.json({ data: { status } });
});

/** Answers 405. Remix's own answer would repeat the address, and its token. */
export const loader = action;
