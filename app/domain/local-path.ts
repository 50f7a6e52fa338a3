const BASE = "http://site.invalid";
/** It ends up in a `Location` header. */
const MAX_LENGTH = 2000;

/** `target` if a browser would stay on this site when sent there, else `fallback`. */
export function localPath(target: unknown, fallback = "/"): string {
  if (typeof target !== "string" || target.length > MAX_LENGTH) return fallback;
  if (!target.startsWith("/") || !URL.canParse(target, BASE)) {
    return fallback;
  }
  // Parsed as a browser does: `/\host` and `/.//host` both lead elsewhere.
  const { origin, pathname, search, hash } = new URL(target, BASE);
  return origin === BASE && !pathname.startsWith("//") ? pathname + search + hash : fallback;
}
