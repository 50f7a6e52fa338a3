import { afterEach, expect, it, vi } from "vitest";
import { withRecentPages } from "~/http/recent-pages.server";

afterEach(() => vi.useRealTimers());

it("repeats the cache's answer for five seconds, and never its silence", async () => {
  vi.useFakeTimers();
  let stored: string | undefined;
  const recent = withRecentPages({
    match: async (key) => (stored ? new Response(`${stored} ${key}`) : undefined),
    put: async () => undefined,
  });
  const read = async (key = "/") => (await recent.match(key))?.text();

  expect(await read()).toBeUndefined();
  stored = "old";
  expect(await read()).toBe("old /");
  stored = "new";
  expect([await read(), await read(), await read("/faq")]).toEqual(["old /", "old /", "new /faq"]);
  vi.advanceTimersByTime(5000);
  expect(await read()).toBe("new /");
});
