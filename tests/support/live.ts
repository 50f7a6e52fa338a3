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
