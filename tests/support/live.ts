import { onTestFinished, vi } from "vitest";
import type { Context } from "~/services/context.server";
import type { Fake } from "./fakes/server";
import type { Site } from "./site";

/**
 * For calling a live service from the test's own process. Until the test ends, its `fetch` reaches
 * the fakes and loopback, and nothing else.
 */
export async function liveContext(site: Pick<Site, "system">, fakes: Fake[]): Promise<Context> {
  const directFetch = globalThis.fetch;
  vi.stubGlobal("fetch", async (input, init) => {
    const request = new Request(input, init);
    const { host, hostname } = new URL(request.url);
    if (hostname === "127.0.0.1") return directFetch(request);
    const fake = fakes.find((candidate) => [host, "*"].includes(candidate.host));
    if (!fake) throw new TypeError(`No fake stands for ${host}`);
    return fake.handle(request);
  });
  onTestFinished(() => void vi.stubGlobal("fetch", directFetch));
  const ctx = await site.system();
  return { ...ctx, config: { ...ctx.config, isLive: true } };
}

/** Stands for every source that a test is not about, all of them down. List it last. */
export const unreachableSources: Fake = {
  host: "*",
  handle: () => new Response("<h1>Service Unavailable</h1>", { status: 503 }),
};

/** For a test about another source: cron then finds no price or rate to ask for. */
export async function restPriceFeeds({ db }: Site): Promise<void> {
  const never = Number.MAX_SAFE_INTEGER;
  await db.batch([
    `insert or ignore into providers (name, next_call_at_ms) values ('ecb', ${never})`,
    `insert or ignore into listings (symbol, rank, is_listed, checked_at_ms, due_at_ms)
      values ('BTC-USD', 0, 1, ${never}, ${never})`,
  ]);
}
