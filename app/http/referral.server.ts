import { parseCode } from "~/domain/affiliate-code";
import { COOKIE_DAYS } from "~/domain/cookie-lifetimes";
import { trackClick } from "~/services/affiliate/track-click.server";
import { reportFailure } from "~/services/operations/report-failure.server";
import type { CookieJar } from "./cookies.server";
import type { Visit } from "./visit.server";

/** Carries a counted code where no cookie may be set without consent. It counts no click. */
export const INVITATION_PARAMETER = "invitation";

const KEPT_SUFFIX = ".kept";

export interface Referral {
  code: string;
  /** Where the code is: in the address alone, in a session cookie, or kept at the visitor's wish. */
  held: "address" | "session" | "kept";
}

export function readReferral(cookies: CookieJar, url?: URL): Referral | null {
  const cookie = cookies.get("referral") ?? "";
  const stored = parseCode(cookie.replace(KEPT_SUFFIX, ""));
  const invited = parseCode(url?.searchParams.get(INVITATION_PARAMETER));
  if (invited && invited !== stored) return { code: invited, held: "address" };
  return stored ? { code: stored, held: cookie.endsWith(KEPT_SUFFIX) ? "kept" : "session" } : null;
}

export function keepReferral(cookies: CookieJar, code: string): void {
  cookies.set("referral", code + KEPT_SUFFIX, COOKIE_DAYS.keptReferral);
}

/** The code of `?ref=`, on a request for a page. */
export function clickedCode(request: Request, url: URL): string | null {
  const isPage = request.method === "GET" && !/^\/api\/|\.data$/.test(url.pathname);
  return isPage ? parseCode(url.searchParams.get("ref")) : null;
}

/** Counts the click and redirects to the address without it. Null leaves the page as asked. */
export async function followReferral(
  request: Request,
  visit: Visit,
  code: string,
): Promise<Response | null> {
  const ctx = await visit.identify();
  if (visit.isDegraded) return null;
  try {
    const userAgent = request.headers.get("User-Agent") ?? "";
    const { isKnown } = await trackClick(ctx, { affiliateCode: code, userAgent });
    if (!isKnown) return null;
  } catch (error) {
    reportFailure(ctx, "Affiliate click tracking failed", error);
    return null;
  }

  const target = withoutParameter(new URL(request.url), "ref");
  if (ctx.actor.kind !== "member" && readReferral(visit.cookies)?.code !== code) {
    if (ctx.settings.affiliate.cookieNeedsConsent)
      target.searchParams.set(INVITATION_PARAMETER, code);
    else visit.cookies.set("referral", code);
  }
  // Absolute: as a path, `//elsewhere.example/?ref=…` would redirect to another site.
  return new Response(null, { status: 302, headers: { Location: target.href } });
}

/** Unlike `searchParams.delete`, leaves the other parameters spelled as they were. */
export function withoutParameter(url: URL, name: string): URL {
  const pairs = url.search.slice(1).split("&");
  const copy = new URL(url);
  copy.search = pairs.filter((pair) => !new URLSearchParams(pair).has(name)).join("&");
  return copy;
}
