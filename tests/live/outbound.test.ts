import { beforeEach, expect, it } from "vitest";
import * as z from "zod";
import { download } from "~/platform/outbound.server";
import { askKraken } from "~/services/providers/call.server";
import { FakeKraken } from "../support/fakes/kraken";
import { liveContext } from "../support/live";
import { useSite } from "../support/site";

const site = useSite({ env: { KRAKEN_CALLS_PER_MINUTE: "600" } });
const TIME = { method: "Time", schema: z.object({ unixtime: z.number() }) } as const;
const html = (status) => () =>
  new Response("<html><title>Bad gateway</title><script>x</script></html>", { status });
const tooMany = (retryAfter) => () =>
  new Response("", { status: 429, headers: { "Retry-After": retryAfter } });

async function start() {
  const kraken = new FakeKraken().on("Time", () => ({ unixtime: 1 }));
  return { kraken, ctx: await liveContext(site, [kraken]) };
}

beforeEach(async () => {
  await site.db.execute("delete from providers");
});

it.each([
  ["EQuery:Unknown asset pair", "refused", "EQuery:Unknown asset pair"],
  ["EService:Unavailable", "unavailable", "EService:Unavailable"],
  ["EAPI:Rate limit exceeded", "rate-limited", "EAPI:Rate limit exceeded"],
  [html(502), "unavailable", "HTTP 502 Bad gateway"],
  [html(403), "refused", "HTTP 403 Bad gateway"],
  [html(200), "malformed", "Not JSON: Bad gateway"],
  [() => Response.json({ error: [], result: {} }), "malformed", "Unexpected value at unixtime"],
  [() => new Response(new Uint8Array(8_000_001)), "too-large", "More than 8000000 bytes"],
  [() => Promise.reject(new TypeError("reset")), "unreachable", "TypeError: reset"],
])("names and records failure %#", async (failure, problem, message) => {
  const { kraken, ctx } = await start();
  kraken.failNext(failure);
  await expect(askKraken(ctx, TIME)).rejects.toMatchObject({ problem, message });
  const { rows } = await site.db.execute("select problem, error from providers");
  expect(rows).toMatchObject([{ problem, error: message }]);
});

it("gives concurrent callers a turn each", async () => {
  const { kraken, ctx } = await start();
  const startMs = Date.now();
  await Promise.all([0, 1, 2, 3].map(() => askKraken(ctx, TIME)));
  const turns = kraken.requests.map(({ atMs }, turn) => atMs - startMs >= turn * 100 - 2);
  expect(turns).toEqual([true, true, true, true]);
});

it.each([
  "EGeneral:Too many requests",
  tooMany("120"),
  tooMany(new Date(Date.now() + 600_000).toUTCString()),
])("stops calling once asked to pause (%#)", async (failure) => {
  const { kraken, ctx } = await start();
  kraken.failNext(failure);
  await expect(askKraken(ctx, TIME)).rejects.toMatchObject({ problem: "rate-limited" });
  await expect(askKraken(ctx, TIME)).rejects.toMatchObject({ problem: "rate-limited" });
  expect(kraken.requests).toHaveLength(1);
});

it("gives up on a source that never answers", async () => {
  const handle = ({ signal }) =>
    new Promise<Response>((_, reject) => signal.addEventListener("abort", reject));
  const { config } = await liveContext(site, [{ host: "silent.example", handle }]);
  const silent = download(config, "https://silent.example/", { timeoutMs: 20 });
  await expect(silent).rejects.toMatchObject({ problem: "timeout" });
});

it("contacts nothing without --live", async () => {
  const { kraken } = await start();
  await expect(askKraken(await site.system(), TIME)).rejects.toThrow("--live");
  expect(kraken.requests).toEqual([]);
});
