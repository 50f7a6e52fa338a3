import { expect, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import type { Entry } from "~/domain/ledger/entry";
import { commit } from "~/services/commit.server";
import { touchBooks } from "~/services/ledger/refresh-books.server";
import { insertEntries } from "~/services/ledger/rows.server";
import { dailyCandles, memberContext } from "../tests/ledger/member";
import { buy, onDay, sell } from "../tests/ledger/story";
import { register } from "../tests/support/accounts";
import { storeSeries } from "../tests/support/markets";
import { useSite } from "../tests/support/site";
import type { Visitor } from "../tests/support/visitor";
import { median, report } from "./report";

const ASSETS = ["BTC", "ETH", "SOL", "ADA", "DOT", "XRP", "LTC", "LINK", "AVAX", "ATOM"];
const DAYS = 700;
const CHUNK_SIZE = 5000;
const ROUNDS = 21;

const site = useSite();

/** Spread over the same days and coins, whatever their number. One in three is a sale. */
function trades(count: number): Entry[] {
  return Array.from({ length: count }, (_, index) => {
    const timeMs = onDay(0, 0) + Math.floor((index / count) * DAYS * DAY_MS);
    const coins = `0.0${100_003 + (index % 977)} ${ASSETS[index % ASSETS.length]}`;
    const dollars = `${1 + (index % 3)}.${index % 97} USD`;
    const rest = { timeMs, fee: "0.01 USD" };
    return index % 30 < 20 ? buy(0, coins, dollars, rest) : sell(0, coins, dollars, rest);
  });
}

async function traderWith(count: number): Promise<Visitor> {
  const account = await register(site);
  const { ctx, portfolioId } = await memberContext(site, account);
  const owner = { userId: account.id, portfolioId, importId: null };
  const entries = trades(count);
  for (let start = 0; start < count; start += CHUNK_SIZE) {
    const chunk = entries.slice(start, start + CHUNK_SIZE);
    await commit(ctx, [insertEntries(ctx.db, owner, chunk), touchBooks(ctx)]);
  }
  return account.browser;
}

/** Without parsing the page, which would be the test's time and not the site's. */
async function timePage(browser: Visitor): Promise<{ elapsedMs: number; timing: string | null }> {
  const startMs = performance.now();
  const response = await fetch(`${site.url}/dashboard/portfolio`, {
    headers: { cookie: `vigie_session=${browser.cookies.vigie_session}` },
  });
  expect(await response.text()).toContain("Gain latent");
  return { elapsedMs: performance.now() - startMs, timing: response.headers.get("server-timing") };
}

it("shows a portfolio of 50,000 entries nearly as fast as one of 500", async () => {
  const closes = Array.from({ length: DAYS }, (_, day) => 100 + 30 * Math.sin(day / 40));
  for (const asset of ASSETS) await storeSeries(site, `${asset}-USDT`, dailyCandles(closes));
  const traders = { small: await traderWith(500), large: await traderWith(50_000) };

  await timePage(traders.small);
  report("building the books of 50,000 entries, ms", (await timePage(traders.large)).elapsedMs);

  const times: Record<keyof typeof traders, number[]> = { small: [], large: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const size of ["small", "large"] as const) {
      const { elapsedMs, timing } = await timePage(traders[size]);
      expect(timing).toContain('db;desc="2"');
      times[size].push(elapsedMs);
    }
  }
  report("portfolio of 500 entries, ms", median(times.small));
  report("portfolio of 50,000 entries, ms", median(times.large));
  report("50,000 / 500", median(times.large) / median(times.small), { atMost: 3 });
});
