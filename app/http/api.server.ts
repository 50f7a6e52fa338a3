import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { ACCESS } from "~/copy/access";
import { callsLeft, secondsToReset, tightest } from "~/domain/api-quota";
import { BILLING_PATH } from "~/domain/billing/paths";
import { quotasOfCaller, requireQuota } from "~/services/api-keys/usage.server";
import type { Context, Member } from "~/services/context.server";
import { identifyByKey } from "~/services/identity/identify-key.server";
import { Refusal } from "~/services/refusal";
import { declareAccess } from "./access.server";
import { explainFailure, responseInitFor } from "./errors.server";
import { checkEscapes, checkField } from "./sound-text";
import { type TextInput, toTextInput } from "./text-input";

export interface ApiArgs {
  ctx: Context<Member>;
  request: Request;
  params: LoaderFunctionArgs["params"];
  query: TextInput;
}

export interface ApiReply {
  data: unknown;
  nextCursor?: string | null;
}

/** A loader or action of the API. It answers to a key and never to a cookie, so needs no `Origin`. */
export function apiCall(
  call: (args: ApiArgs) => Promise<ApiReply>,
): (args: LoaderFunctionArgs) => Promise<Response> {
  return declareAccess("api-key", async ({ request, params, context }: LoaderFunctionArgs) => {
    const { runtime, headers } = context.visit;
    try {
      const submissionId = request.headers.get("Idempotency-Key") ?? undefined;
      const ctx = await identifyByKey({ ...runtime, submissionId }, bearerKey(request));
      await meter(ctx, headers);
      const query = readQuery(new URL(request.url), params);
      return Response.json(await call({ ctx, request, params, query }));
    } catch (error) {
      return apiError(
        error instanceof Refusal ? error : explainFailure(runtime, "An API call failed", error),
        runtime.config.appUrl,
      );
    }
  });
}

/** A page makes do with a damaged address; a program is told. */
function readQuery(url: URL, params: ApiArgs["params"]): TextInput {
  checkEscapes(url.pathname + url.search);
  for (const [name, value] of [...Object.entries(params), ...url.searchParams]) {
    checkField(name, value);
  }
  return toTextInput(url.searchParams);
}

/** Tells the caller what is left of their quota, and refuses a call beyond it. */
async function meter(ctx: Context<Member>, headers: Headers): Promise<void> {
  const quotas = quotasOfCaller(ctx.actor);
  const quota = quotas && tightest(quotas);
  // An admin has no quota. Without a plan, the call's own policy gives the better answer.
  if (!quota?.allowed) return;
  headers.set("RateLimit-Limit", `${quota.allowed}`);
  headers.set("RateLimit-Remaining", `${Math.max(0, callsLeft(quota))}`);
  headers.set("RateLimit-Reset", `${secondsToReset(quota, ctx.nowMs)}`);
  await requireQuota(ctx, quota);
}

export function apiError(refusal: Refusal, origin: string = ""): Response {
  const { code, message, details } = refusal;
  const upgradeUrl = code === "plan_required" ? origin + BILLING_PATH : undefined;
  const body = { error: { code, message, fields: details.fields, upgradeUrl } };
  const response = Response.json(body, responseInitFor(refusal));
  if (code === "unauthenticated") response.headers.set("WWW-Authenticate", "Bearer");
  return response;
}

function bearerKey(request: Request): string {
  const key = /^Bearer +(\S+)$/i.exec(request.headers.get("Authorization") ?? "")?.[1];
  if (!key) throw new Refusal("unauthenticated", ACCESS.missingKey);
  return key;
}
