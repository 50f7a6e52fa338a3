import { expect, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import { register, rows } from "../tests/support/accounts";
import { useSite } from "../tests/support/site";
import { median, report } from "./report";

const site = useSite();

/** Signed up over a year; one in three follows a market. */
async function addMembers(from: number, to: number): Promise<void> {
  const numbers = `with recursive n(i) as (select ${from} union all select i + 1 from n where i + 1 < ${to})`;
  const atMs = `${Date.now()} - i % 365 * ${DAY_MS}`;
  await rows(
    site,
    `${numbers} insert into users (id, email, password_hash, created_at_ms, confirmed_at_ms)
    select 'u' || i, i || '@example.fr', '', ${atMs}, ${atMs} from n`,
  );
  await rows(
    site,
    `${numbers} insert into watchlist select 'u' || i, 'BTC', ${atMs} + 1 from n where i % 3 = 0`,
  );
}

async function milliseconds(
  load: () => Promise<{ status: number }>,
  runs: number,
): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const startMs = performance.now();
    expect((await load()).status).toBe(200);
    times.push(performance.now() - startMs);
  }
  return median(times);
}

it("shows the analytics in a time that does not grow with the members", async () => {
  const { browser } = await register(site);
  const count = () => browser.post("/admin/analytics", { intent: "measure" });
  const show = () => browser.get("/admin/analytics?period=12m");
  await addMembers(0, 1000);
  await count();
  const small = await milliseconds(show, 15);
  await addMembers(1000, 100_000);
  report("Counting 100,000 members, ms", await milliseconds(count, 3));
  report("Analytics page, 100,000 members over 1,000", (await milliseconds(show, 15)) / small, {
    atMost: 1.5,
  });
});
