import autocannon from "autocannon";
import { expect, it } from "vitest";
import { useSite } from "../tests/support/site";
import { median, report } from "./report";

const ROUNDS = 5;
const ROUND_SECONDS = 3;

const CASES = {
  constant: { path: "/ping", headers: {}, cache: null },
  cached: { path: "/", headers: {}, cache: "HIT" },
  // A waiting toast is the cheapest way for a visitor to bypass the cache.
  uncached: { path: "/", headers: { cookie: "vigie_flash=x" }, cache: "BYPASS" },
};
type Case = keyof typeof CASES;

const site = useSite();

async function requestsPerSecond(name: Case): Promise<number> {
  const { path, headers, cache } = CASES[name];
  const url = site.url + path;
  const result = await autocannon({ url, headers, connections: 16, duration: ROUND_SECONDS });
  expect(result.errors + result.non2xx).toBe(0);
  const outcome = async (): Promise<string | null> =>
    (await fetch(url, { headers })).headers.get("x-cache");
  await expect.poll(outcome).toBe(cache);
  return result.requests.total / result.duration;
}

it("serves the landing page from the cache", async () => {
  // A round ends by dropping its connections.
  site.expectErrors(/Network connection lost/);
  const rates: Record<Case, number[]> = { constant: [], cached: [], uncached: [] };
  // Taking turns spreads any drift of the machine over the three. The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const name of Object.keys(CASES) as Case[]) {
      const rate = await requestsPerSecond(name);
      if (round > 0) rates[name].push(rate);
    }
  }

  for (const [name, values] of Object.entries(rates)) report(`${name}, requests/s`, median(values));
  const cached = median(rates.cached);
  report("cached / constant", cached / median(rates.constant), { atLeast: 0.75 });
  report("cached / uncached", cached / median(rates.uncached), { atLeast: 4 });
});
