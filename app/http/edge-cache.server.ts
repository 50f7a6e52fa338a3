import { createHash } from "node:crypto";
import { PUBLIC_PAGES } from "~/domain/public-pages";
import { CookieJar } from "./cookies.server";
import { readReferral } from "./referral.server";

/** Under a minute, which is how soon a changed setting must show. */
const LIFETIME_SECONDS = 50;

const TRACKING_PARAMETER =
  /^(utm_.*|ref|fbclid|gclid|gclsrc|dclid|gbraid|wbraid|gad_.*|msclkid|twclid|ttclid|li_fat_id|igshid|yclid|srsltid|mc_cid|mc_eid|_ga|_gl)$/i;

export interface PageStore {
  match(key: string): Promise<Response | undefined>;
  put(key: string, page: Response): Promise<void>;
}

export interface EdgeCache {
  store: PageStore;
  /** Part of every key: a page of one build must never load the assets of another. */
  buildId: string;
  waitUntil(work: Promise<unknown>): void;
}

/** Renders a request that has no cookie. `isStorable` is false for a stopgap answer. */
type Render = (anonymous: Request) => Promise<{ response: Response; isStorable: boolean }>;

/** Whether this request is for a page, or its data, that reads the same for every visitor. */
export function isShareable(request: Request, url: URL): boolean {
  const page = url.pathname === "/_root.data" ? "/" : url.pathname.replace(/\.data$/, "");
  if (!["GET", "HEAD"].includes(request.method) || !PUBLIC_PAGES.includes(page)) return false;
  if (!request.headers.has("Cookie")) return true;

  const cookies = new CookieJar(request);
  const showsBanner = readReferral(cookies)?.held === "session";
  return !cookies.get("session") && !cookies.get("flash") && !showsBanner;
}

export async function serveShared(
  request: Request,
  cache: EdgeCache,
  render: Render,
): Promise<Response> {
  const url = withoutTracking(request.url);
  const key = `${url.origin}/__edge/${cache.buildId}${url.pathname}${url.search}`;
  // The cache is an optimisation: when it fails, we render.
  const stored = await cache.store.match(key).catch(() => undefined);
  if (stored) return forBrowser(request, stored, "HIT");

  // Rendered from the key alone, so nothing of this visitor can end up in the shared copy.
  const { response, isStorable } = await render(new Request(url));
  if (!isStorable || response.status !== 200 || response.headers.has("Set-Cookie")) return response;

  const body = new Uint8Array(await response.arrayBuffer());
  response.headers.set("ETag", `W/"${createHash("sha256").update(body).digest("base64url")}"`);
  cache.waitUntil(cache.store.put(key, forCache(body, response.headers)));
  return forBrowser(request, new Response(body, response), "MISS");
}

function withoutTracking(address: string): URL {
  const url = new URL(address);
  const kept = [...url.searchParams].filter(([name]) => !TRACKING_PARAMETER.test(name));
  url.search = new URLSearchParams(kept).toString();
  return url;
}

function forCache(body: BodyInit, rendered: Headers): Response {
  const headers = new Headers(rendered);
  headers.set("Cache-Control", `public, max-age=${LIFETIME_SECONDS}`);
  headers.set("Server-Timing", 'db;desc="0";dur=0');
  headers.delete("X-Request-Id");
  return new Response(body, { headers });
}

function forBrowser(request: Request, page: Response, outcome: "HIT" | "MISS"): Response {
  const headers = new Headers(page.headers);
  headers.set("X-Cache", outcome);
  // The browser asks each time, since signing in changes the page; it mostly gets a 304.
  headers.set("Cache-Control", "public, max-age=0, must-revalidate");
  headers.set("Vary", "Cookie");

  const tag = headers.get("ETag")?.replace("W/", "");
  const isUnchanged = tag !== undefined && request.headers.get("If-None-Match")?.includes(tag);
  return isUnchanged
    ? new Response(null, { status: 304, headers })
    : new Response(page.body, { headers });
}
