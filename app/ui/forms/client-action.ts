import { type ClientActionFunctionArgs, isRouteErrorResponse } from "@remix-run/react";
import type { FormResult } from "~/copy/form-result";
import { SCREEN_ERRORS } from "~/copy/screen-errors";

/**
 * Every page with a form exports this. Without it, a lost connection or an outage would put the
 * error screen in place of the form, and of what was typed in it.
 */
export async function clientAction({
  request,
  serverAction,
}: ClientActionFunctionArgs): Promise<unknown> {
  const form = await request.clone().formData();
  const intent = String(form.get("intent"));
  const formId = form.get("form_id")?.toString();
  try {
    return await serverAction();
  } catch (error) {
    const title = explain(error);
    if (!title) throw error;
    const notice = { tone: "error", title } as const;
    // An error status keeps the loaders from running again, and failing in their turn.
    return Response.json({ intent, formId, ok: false, notice } satisfies FormResult, {
      status: 503,
    });
  }
}

function explain(error: unknown): string | undefined {
  if (error instanceof TypeError) return SCREEN_ERRORS.offline;
  return isRouteErrorResponse(error) ? error.data?.message : undefined;
}
