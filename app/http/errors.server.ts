import { ERRORS } from "~/copy/errors";
import { hasRole } from "~/domain/accounts/roles";
import type { Context, Runtime } from "~/services/context.server";
import { reportFailure } from "~/services/operations/report-failure.server";
import { Refusal, type RefusalCode } from "~/services/refusal";

const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  plan_required: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  too_large: 413,
  unprocessable: 422,
  too_many_requests: 429,
  internal: 500,
  unavailable: 503,
};

/** What the error screen is given. */
export interface PageError {
  code?: RefusalCode;
  message: string;
  reference?: string;
  stack?: string;
}

export function responseInitFor({ code, details }: Refusal): { status: number; headers: Headers } {
  const { retryAfterSeconds } = details;
  const headers = new Headers(retryAfterSeconds ? { "Retry-After": `${retryAfterSeconds}` } : {});
  return { status: STATUS[code], headers };
}

export function databaseDown({ requestId }: Runtime): Refusal {
  return new Refusal("unavailable", ERRORS.withReference(ERRORS.unavailable, requestId));
}

/** Logs an error that no refusal explains, and tells its reference to whoever asked. */
export function explainFailure(runtime: Runtime, event: string, error: unknown): Refusal {
  if (reportFailure(runtime, event, error).isDatabaseDown) return databaseDown(runtime);
  return new Refusal("internal", ERRORS.withReference(ERRORS.unexpected, runtime.requestId));
}

export function maySeeTraces({ config, actor }: Context): boolean {
  return config.isLocal || (actor.kind === "member" && hasRole(actor.roles, "admin"));
}

/** Turns whatever a loader threw into a response for the error screen. */
export function toErrorResponse(ctx: Context, error: unknown): Response {
  if (error instanceof Response) return error;
  if (error instanceof Refusal) {
    const { code, message } = error;
    return Response.json({ code, message } satisfies PageError, responseInitFor(error));
  }

  const { cause, isDatabaseDown } = reportFailure(ctx, "A page failed", error);
  if (isDatabaseDown) return toErrorResponse(ctx, databaseDown(ctx));
  const shown = maySeeTraces(ctx)
    ? { message: cause.message, stack: cause.stack }
    : { message: ERRORS.unexpected };
  return Response.json({ ...shown, reference: ctx.requestId } satisfies PageError, { status: 500 });
}
