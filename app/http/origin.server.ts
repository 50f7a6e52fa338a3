const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];

/** Called by programs, which prove themselves with a key or a signed link and not with a cookie. */
const NEEDS_NO_ORIGIN = /^\/(api\/|webhooks\/|(newsletter|brief)\/unsubscribe(\.data)?$)/;

/** Remix would answer a foreign `Origin` with a 500, and let a missing one through. */
export function hasTrustedOrigin(request: Request, url: URL, appUrl: string): boolean {
  if (SAFE_METHODS.includes(request.method) || NEEDS_NO_ORIGIN.test(url.pathname)) return true;
  return isOwnOrigin(request, url, appUrl);
}

export function isOwnOrigin(request: Request, url: URL, appUrl: string): boolean {
  const origin = request.headers.get("Origin");
  return origin === url.origin || origin === appUrl;
}

/** Once our own check has passed, Remix's must not run: it knows nothing of the exceptions. */
export function withoutOrigin(request: Request): Request {
  if (SAFE_METHODS.includes(request.method)) return request;
  const copy = new Request(request);
  copy.headers.delete("Origin");
  return copy;
}
