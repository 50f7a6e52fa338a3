const TRACKING_PARAMETER = /^(utm_.*|at_.*|mc_.*|wt_mc|xtor|fbclid|gclid|ref)$/i;
const MAX_LINK_LENGTH = 2000;

/** An http(s) address without tracking parameters; null for anything else. */
export function webLink(text: string | undefined, base?: string): string | null {
  if (!text?.trim() || text.length > MAX_LINK_LENGTH) return null;
  const url = URL.parse(text, base);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return null;
  for (const name of [...url.searchParams.keys()]) {
    if (TRACKING_PARAMETER.test(name)) url.searchParams.delete(name);
  }
  if (url.hash.includes("=")) url.hash = "";
  return url.href;
}

/** The same for the spellings of one page: with or without `www`, TLS or a final slash. */
export function linkIdentity(link: string): string {
  const url = new URL(link);
  url.searchParams.sort();
  return url.host.replace(/^www\./, "") + url.pathname.replace(/\/$/, "") + url.search + url.hash;
}

/** Endings that never name a host on the public internet (RFC 6761, 6762, 7686, 8375; ICANN). */
const PRIVATE_ENDING =
  /\.(localhost|localdomain|local|internal|intranet|lan|home|corp|arpa|onion|invalid)$/;

/** Https on its usual port, to a public domain name: never an IP address, however it is spelled. */
export function isPublicHttps(text: string): boolean {
  // Not `URL.canParse`: once optimised, Node 20's refuses an accented host.
  const url = URL.parse(text);
  if (!url) return false;
  const { protocol, hostname, port, username, password } = url;
  const isDomain = /^([a-z\d-]+\.)+[a-z][a-z\d-]+$/.test(hostname);
  const isPlain = protocol === "https:" && !port && !username && !password;
  return isPlain && isDomain && !PRIVATE_ENDING.test(hostname);
}
