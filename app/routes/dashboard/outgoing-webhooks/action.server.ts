import { WEBHOOKS } from "~/copy/outgoing-webhooks";
import type { Topic } from "~/domain/outgoing-webhooks/topics";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import {
  connectEndpoint,
  removeEndpoint,
  rotateEndpointSecret,
} from "~/services/outgoing-webhooks/manage.server";
import { sendTestWebhook } from "~/services/outgoing-webhooks/send-test.server";

/** The action of a page that shows an `EndpointCard`. */
export function endpointAction(topic: Topic): ReturnType<typeof actionFor> {
  return actionFor("member", {
    "connect-webhook": async ({ submit }) => ({
      payload: await submit(connectEndpoint, { topic }),
    }),
    "rotate-webhook-secret": async ({ submit }) => ({
      payload: await submit(rotateEndpointSecret, { topic }),
    }),
    "test-webhook": (args) =>
      backWithToast(args, args.submit(sendTestWebhook, { topic }), WEBHOOKS.testPassed),
    "remove-webhook": (args) =>
      backWithToast(args, args.submit(removeEndpoint, { topic }), WEBHOOKS.removed),
  });
}
