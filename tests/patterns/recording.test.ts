import { expect, it } from "vitest";
import { fromCandles, toCandles } from "~/domain/candles/series";
import { sliceByIndex } from "~/domain/candles/slice";
import { DAY_MS } from "~/domain/durations";
import { detectPatterns } from "~/domain/patterns/detect";
import { detectRecentPatterns } from "~/domain/patterns/recent";
import { randomWalks } from "../domain/patterns/random-walks";
import { rows } from "../support/accounts";
import { useSite } from "../support/site";
import { store } from "./stored-markets";

const site = useSite();
const [series] = randomWalks({ seed: 1, days: 600 });

const COLUMNS = "id, time_ms as timeMs, confirmed_at_ms as confirmedAtMs, pattern, direction";
const recorded = (symbol, afterId = 0) =>
  rows(
    site,
    `select ${COLUMNS} from recent_patterns where symbol = ? and id > ? order by time_ms, pattern`,
    symbol,
    afterId,
  );
const essentials = (found) =>
  found.map(({ timeMs, pattern, direction }) => ({ timeMs, pattern, direction }));

it("a reader that follows the ids gets each new pattern once, and old ones leave", async () => {
  await store(site, "BTC-USDT", sliceByIndex(series, 0, 560));
  let lastId = Math.max(...(await recorded("BTC-USDT")).map(({ id }) => id));
  const heard = [];
  for (let day = 560; day < 600; day++) {
    await store(site, "BTC-USDT", sliceByIndex(series, day, day + 1));
    await store(site, "BTC-USDT", sliceByIndex(series, day - 5, day + 1));
    heard.push(...(await recorded("BTC-USDT", lastId)));
    lastId = Math.max(lastId, ...heard.map(({ id }) => id));
  }
  expect(essentials(heard)).toEqual(
    essentials([...detectPatterns(series, series.openTimeMs[560])]),
  );
  expect(heard[0].confirmedAtMs).toBe(heard[0].timeMs + DAY_MS);
  expect(essentials(await recorded("BTC-USDT"))).toEqual(essentials(detectRecentPatterns(series)));
});

it("a corrected candle takes its patterns with it", async () => {
  const endingWith = (close) => {
    const last = { ...toCandles(series).at(-1), open: 100, high: 500, low: 100, close };
    return fromCandles("1d", [...toCandles(series).slice(0, -1), last]);
  };
  const newest = async () =>
    (await recorded("ETH-USDT"))
      .filter(({ timeMs }) => timeMs === series.openTimeMs.at(-1))
      .map(({ pattern }) => pattern);
  await store(site, "ETH-USDT", endingWith(100));
  expect(await newest()).toContain("CDLDOJI");
  await store(site, "ETH-USDT", endingWith(500));
  expect(await newest()).toContain("CDLMARUBOZU");
  expect(await newest()).not.toContain("CDLDOJI");
});
