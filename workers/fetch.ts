import * as build from "virtual:remix/server-build";
import type { ExecutionContext } from "@cloudflare/workers-types";
import { createRequestHandler } from "@remix-run/cloudflare";
import { ERRORS } from "~/copy/errors";
import { clientAddress } from "~/http/client-address";
import { withRecentPages } from "~/http/recent-pages.server";
import { serve } from "~/http/serve.server";
import type { Bindings } from "~/platform/bindings";
import { ConfigError } from "~/platform/config";
import { logError } from "~/platform/log.server";
import { createRuntime } from "~/services/context.server";

const render = createRequestHandler(build, import.meta.env.MODE);

const store = withRecentPages({
  match: (key) => defaultCache().match(key),
  put: (key, page) => defaultCache().put(key, page),
});

const MISCONFIGURED = {
  event: "The configuration is wrong",
  message: ERRORS.misconfigured,
  status: 503,
};
const CRASHED = { event: "A request failed", message: ERRORS.unexpected, status: 500 };

export async function handleFetch(
  request: Request,
  bindings: Bindings,
  execution: ExecutionContext,
): Promise<Response> {
  const waitUntil = (work: Promise<unknown>): void => execution.waitUntil(work);
  const requestId = crypto.randomUUID();
  try {
    return await serve(request, {
      render,
      createRuntime: () =>
        createRuntime(bindings, waitUntil, {
          requestId,
          clientAddress: clientAddress(request),
          userAgent: request.headers.get("User-Agent") ?? "",
        }),
      cache: import.meta.env.DEV ? null : { store, buildId: BUILD_ID, waitUntil },
    });
  } catch (error) {
    const { event, message, status } = error instanceof ConfigError ? MISCONFIGURED : CRASHED;
    logError(event, requestId, error);
    const headers = { "X-Request-Id": requestId };
    return new Response(ERRORS.withReference(message, requestId), { status, headers });
  }
}

/** The DOM's types, which the pages need, do not know of Cloudflare's `caches.default`. */
function defaultCache(): Cache {
  return (caches as CacheStorage & { default: Cache }).default;
}
