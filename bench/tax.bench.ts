import { expect, it } from "vitest";
import { DAY_MS, MINUTE_MS } from "~/domain/durations";
import { rows } from "../tests/support/accounts";
import { useSite } from "../tests/support/site";
import { at, buy, sell } from "../tests/tax/books";
import { memberWith } from "../tests/tax/member";
import { median, report } from "./report";

const site = useSite();

const ASSETS = Array.from({ length: 20 }, (_, index) => `COIN${index}`);
const START_MS = at("2025-01-01");
const DAYS = 360;

/** One entry in ten is a sale, at which twenty coins are valued. */
async function millisecondsFor(count: number, path: string): Promise<number> {
  const entries = Array.from({ length: count }, (_, index) => {
    const timeMs =
      START_MS + Math.floor((index * DAYS) / count) * DAY_MS + (index % 200) * MINUTE_MS;
    const isSale = index > 200 && index % 10 === 0;
    const coins = `0.${1000 + (index % 977)} ${ASSETS[Math.floor(index / 7) % ASSETS.length]}`;
    return (isSale ? sell : buy)("2025-01-01", coins, "101.37 EUR", { timeMs, fee: "0.26 EUR" });
  });
  const { id, browser } = await memberWith(site, entries);
  const prices = ASSETS.flatMap((asset) =>
    Array.from({ length: DAYS }, (_, day) => [asset, START_MS + day * DAY_MS, `${700 + day}.25`]),
  );
  const insert = `insert into typed_prices (user_id, asset, at_ms, currency, price)
    select ?, value ->> 0, value ->> 1, 'EUR', value ->> 2 from json_each(?)`;
  await rows(site, insert, id, JSON.stringify(prices));

  const times: number[] = [];
  for (let run = 0; run < 3; run++) {
    const startMs = performance.now();
    const page = await browser.get(path);
    times.push(performance.now() - startMs);
    expect([page.status, page.text.includes("Inconnu")]).toEqual([200, false]);
  }
  return median(times);
}

it("computes the tax in a time proportional to the entries", async () => {
  const small = await millisecondsFor(5000, "/dashboard/tax");
  const large = await millisecondsFor(50_000, "/dashboard/tax");
  report("Tax page, 50,000 entries and 5,000 sales, ms", large);
  report("The same, over 5,000 entries and 500 sales", large / small, { atMost: 12 });
});
