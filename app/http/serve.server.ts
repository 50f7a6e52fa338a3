import type { AppLoadContext } from "@remix-run/cloudflare";
import { ACCESS } from "~/copy/access";
import { ERRORS } from "~/copy/errors";
import type { Runtime } from "~/services/context.server";
import { Refusal } from "~/services/refusal";
import { apiError } from "./api.server";
import { type EdgeCache, isShareable, serveShared } from "./edge-cache.server";
import { hasTrustedOrigin, withoutOrigin } from "./origin.server";
import { clickedCode, followReferral } from "./referral.server";
import { addSecurityHeaders } from "./security-headers.server";
import { Visit } from "./visit.server";

export interface Site {
  /** Called at most once, and not at all for a cached page. */
  createRuntime(): Runtime;
  render(request: Request, context: AppLoadContext): Promise<Response>;
  cache: EdgeCache | null;
}

/** Single fetch tells the browser of a redirect with this status. */
const DATA_REDIRECT_STATUS = 202;

/** The way of every request: referral link, edge cache, origin check, routes, headers. */
export async function serve(request: Request, site: Site): Promise<Response> {
  const url = new URL(request.url);
  // Tells that the worker runs, without asking the database as `/healthz` does.
  if (url.pathname === "/ping") return new Response("pong");

  const code = clickedCode(request, url);
  let visit: Visit | undefined;

  if (code) {
    visit = new Visit(request, site.createRuntime());
    const redirect = await followReferral(request, visit, code);
    if (redirect) return finish(redirect, visit, url);
  } else if (site.cache && isShareable(request, url)) {
    return serveShared(request, site.cache, async (anonymous) => {
      const shared = new Visit(anonymous, site.createRuntime(), true);
      const response = finish(await route(anonymous, url, shared, site), shared, url);
      return { response, isStorable: !shared.isDegraded };
    });
  }

  visit ??= new Visit(request, site.createRuntime());
  return finish(await route(request, url, visit, site), visit, url);
}

async function route(request: Request, url: URL, visit: Visit, site: Site): Promise<Response> {
  if (!hasTrustedOrigin(request, url, visit.runtime.config.appUrl)) {
    return new Response(ACCESS.foreignOrigin, { status: 403 });
  }
  // The way to reach a loader before single fetch. Remix still runs it, then fails on the result.
  if (url.searchParams.has("_data")) return new Response(ERRORS.notFound, { status: 404 });

  const response = await site.render(withoutOrigin(request), { visit });
  // Remix answers this one itself, in English and in a shape of its own.
  if (response.status === 405 && url.pathname.startsWith("/api/")) {
    return apiError(new Refusal("method_not_allowed", ERRORS.wrongMethod));
  }
  return response;
}

function finish(routed: Response, visit: Visit, url: URL): Response {
  const { cookies, runtime } = visit;
  const response = new Response(routed.body, routed);
  const { headers, status } = response;
  const isRedirect = headers.has("Location") || status === DATA_REDIRECT_STATUS;
  for (const cookie of cookies.toSetCookieHeaders(isRedirect)) headers.append("Set-Cookie", cookie);
  for (const [name, value] of visit.headers) headers.set(name, value);

  const { roundTrips, durationMs } = runtime.usage;
  headers.set("Server-Timing", `db;desc="${roundTrips}";dur=${durationMs}`);
  headers.set("X-Cache", "BYPASS");
  headers.set("X-Request-Id", runtime.requestId);
  addSecurityHeaders(headers, url);
  return response;
}
