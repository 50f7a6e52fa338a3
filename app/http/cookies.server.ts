import { parse, serialize } from "cookie";
import type { CookieName } from "~/domain/cookie-lifetimes";

const DAY_SECONDS = 86_400;

/** The cookies of one request, and the changes that its response will carry. */
export class CookieJar {
  private readonly values: Record<string, string | undefined>;
  private readonly changes = new Map<string, string>();
  private readonly consumed = new Set<CookieName>();
  private readonly isSecure: boolean;

  constructor(request: Request) {
    this.values = parse(request.headers.get("Cookie") ?? "");
    this.isSecure = request.url.startsWith("https:");
  }

  get(name: CookieName): string | undefined {
    return this.values[this.fullName(name)] || undefined;
  }

  /** Parsed JSON, or undefined. The browser could have written anything here. */
  getJson(name: CookieName): unknown {
    try {
      return JSON.parse(this.get(name) ?? "");
    } catch {
      return undefined;
    }
  }

  /** A cookie that scripts in the page write too, such as the sidebar's. */
  getShared(fullName: string): string | undefined {
    return this.values[fullName];
  }

  /** Without `days`, the cookie ends with the browser's session. */
  set(name: CookieName, value: string, days?: number): void {
    const maxAge = days === undefined ? undefined : days * DAY_SECONDS;
    const options = { path: "/", httpOnly: true, sameSite: "lax", maxAge } as const;
    const fullName = this.fullName(name);
    this.values[fullName] = value;
    this.changes.set(name, serialize(fullName, value, { ...options, secure: this.isSecure }));
  }

  delete(name: CookieName): void {
    if (this.get(name) !== undefined) this.set(name, "", 0);
  }

  /** Deletes the cookie once a page has been shown: a redirect leaves it for the next request. */
  consume(name: CookieName): void {
    this.consumed.add(name);
  }

  toSetCookieHeaders(isRedirect: boolean): string[] {
    if (!isRedirect) for (const name of this.consumed) this.delete(name);
    return [...this.changes.values()];
  }

  /** Browsers refuse a `__Host-` cookie from a subdomain or over plain HTTP. */
  private fullName(name: CookieName): string {
    return `${this.isSecure ? "__Host-" : ""}vigie_${name}`;
  }
}
