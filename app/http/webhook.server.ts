import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { ERRORS } from "~/copy/errors";
import type { Context } from "~/services/context.server";
import { Refusal } from "~/services/refusal";
import { declareAccess } from "./access.server";
import { databaseDown, explainFailure, responseInitFor } from "./errors.server";
import { readBody } from "./read-body.server";

export interface WebhookArgs {
  ctx: Context;
  params: LoaderFunctionArgs["params"];
  headers: Record<string, string>;
  /** As sent: a signature covers the bytes, not their meaning. */
  bytes: Uint8Array;
}

/** A POST from another program, which `receive` must authenticate. Nothing logs its address. */
export function webhookCall(
  maxBytes: number,
  receive: (args: WebhookArgs) => Promise<Response>,
): (args: LoaderFunctionArgs) => Promise<Response> {
  return declareAccess("webhook", async ({ request, params, context }: LoaderFunctionArgs) => {
    const { visit } = context;
    try {
      if (request.method !== "POST") throw new Refusal("method_not_allowed", ERRORS.wrongMethod);
      const bytes = await readBody(request, maxBytes);
      const headers = Object.fromEntries(request.headers);
      const ctx = await visit.identify();
      // On default settings, a payment would earn the wrong commission. The sender tries again.
      if (visit.isDegraded) throw databaseDown(ctx);
      return await receive({ ctx, params, headers, bytes });
    } catch (error) {
      const refusal =
        error instanceof Refusal ? error : explainFailure(visit.runtime, "A webhook failed", error);
      const { code, message } = refusal;
      return Response.json({ error: { code, message } }, responseInitFor(refusal));
    }
  });
}
