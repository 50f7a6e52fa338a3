import type { PageStore } from "./edge-cache.server";

/** Added to the edge cache's own lifetime, this still stays under a minute. */
const LIFETIME_MS = 5000;
const MAX_PAGES = 32;

interface Copy {
  body: ArrayBuffer;
  headers: Headers;
  expiresAtMs: number;
}

/**
 * Spares a busy page the trip to the Cache API, by keeping what it answered for a few seconds.
 * This is the one piece of state that requests share: it only ever holds copies of entries that
 * the Cache API already gives to everyone.
 */
export function withRecentPages(store: PageStore): PageStore {
  const copies = new Map<string, Copy>();

  async function copyFromStore(key: string): Promise<Copy | undefined> {
    const page = await store.match(key);
    if (!page) return undefined;
    const body = await page.arrayBuffer();
    const copy = {
      body,
      headers: new Headers(page.headers),
      expiresAtMs: Date.now() + LIFETIME_MS,
    };
    if (copies.size >= MAX_PAGES) copies.clear();
    copies.set(key, copy);
    return copy;
  }

  return {
    put: (key, page) => store.put(key, page),
    async match(key) {
      const known = copies.get(key);
      const copy = known && known.expiresAtMs > Date.now() ? known : await copyFromStore(key);
      return copy && new Response(copy.body, { headers: copy.headers });
    },
  };
}
