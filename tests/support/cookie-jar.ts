type Cookie = { name: string; value: string; path: string; expiresAtMs: number };

/** The cookies of one site, by the rules of RFC 6265 for `Path`, `Max-Age` and `Expires`. */
export class CookieJar {
  readonly #cookies = new Map<string, Cookie>();

  /** Values by name, as they are sent. */
  get values(): Record<string, string> {
    return Object.fromEntries(this.#live().map(({ name, value }) => [name, value]));
  }

  store(setCookie: string, requestPath: string): void {
    const [[name, value] = ["", ""], ...rest] = setCookie.split(";").map(splitPair);
    const attributes = new Map(rest.map(([key, text]) => [key.toLowerCase(), text]));
    const path = attributes.get("path") || requestPath.replace(/\/[^/]*$/, "") || "/";
    this.#cookies.set(`${name};${path}`, { name, value, path, expiresAtMs: expiry(attributes) });
  }

  header(requestPath: string): string {
    return this.#live()
      .filter(({ path }) => `${requestPath}/`.startsWith(path.replace(/\/?$/, "/")))
      .sort((a, b) => b.path.length - a.path.length)
      .map(({ name, value }) => `${name}=${value}`)
      .join("; ");
  }

  #live(): Cookie[] {
    return [...this.#cookies.values()].filter(({ expiresAtMs }) => expiresAtMs > Date.now());
  }
}

function splitPair(text: string): [string, string] {
  const [key = "", ...value] = text.split("=");
  return [key.trim(), value.join("=").trim()];
}

function expiry(attributes: Map<string, string>): number {
  const maxAge = attributes.get("max-age");
  if (maxAge) return Date.now() + Number(maxAge) * 1000;
  const expires = attributes.get("expires");
  return expires ? Date.parse(expires) : Number.POSITIVE_INFINITY;
}
