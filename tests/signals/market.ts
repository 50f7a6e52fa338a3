import { onTestFinished } from "vitest";
import { sliceByTime } from "~/domain/candles/slice";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { verifyExport } from "~/domain/signals/chain/verify";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { simulateHours } from "~/domain/simulation/simulate";
import { sha256 } from "~/platform/secrets.server";
import { storeCandles } from "~/services/markets/store-candles.server";
import { exportChain } from "~/services/signals/export.server";
import { scanDueSeries } from "~/services/signals/scan-due.server";
import { systemContext } from "../../cli/runtime/system-context";
import { startDatabase } from "../support/database";
import { temporaryFolder } from "../support/folders";

export const START_MS = Date.UTC(2024, 0, 1);
/** When the watch begins. */
export const WATCH_MS = START_MS + 60 * DAY_MS;

const simulate = simulateHours(3, { fromMs: START_MS, toMs: WATCH_MS + 60 * DAY_MS });
export const HOURS = new Map(
  SIMULATED_MARKETS.slice(0, 3).map((one) => [one.symbol, simulate(one)]),
);

/** Three markets in a database of their own, on a clock that the test moves. */
export async function openMarket(settings = {}) {
  const database = await startDatabase(temporaryFolder());
  onTestFinished(database.stop);
  const system = await systemContext({
    DATABASE_URL: database.url,
    DATABASE_AUTH_TOKEN: database.authToken,
    APP_URL: "https://vigie.example",
    APP_SECRET: "s".repeat(32),
    RUNTIME: "local",
    ...settings,
  });
  const at = (nowMs) => ({ ...system, nowMs });
  const rows = async (sql) => (await database.client.execute(sql)).rows.map((row) => ({ ...row }));

  async function deliver(range, source = "simulation") {
    for (const [symbol, hours] of HOURS) {
      await storeCandles(at(range.toMs), { symbol, source, series: [sliceByTime(hours, range)] });
    }
  }

  const scan = (nowMs) => scanDueSeries(at(nowMs), {});

  return {
    at,
    rows,
    deliver,
    scan,
    /** Delivers four hours at a time, and runs `job` a minute later. Returns when it stopped. */
    async watch(fromMs, days, job = scan) {
      const endMs = fromMs + days * DAY_MS;
      for (let toMs = fromMs + 4 * HOUR_MS; toMs <= endMs; toMs += 4 * HOUR_MS) {
        await deliver({ fromMs: toMs - 4 * HOUR_MS, toMs });
        await job(toMs + MINUTE_MS);
      }
      return endMs;
    },
    async verify(nowMs) {
      const text = await new Response(await exportChain(at(nowMs), {})).text();
      return verifyExport(text.split("\n"), { hash: sha256 });
    },
    /** Everything but salts and clock readings. */
    async snapshot() {
      return {
        signals: await rows("select * from signals order by 1, 2, 3, 4"),
        records: await rows("select * from signal_records order by 1, 2"),
        chain: await rows("select count(*) from signal_chain"),
      };
    },
  };
}

/** The same, with two months of history already scanned. */
export async function openWatchedMarket(settings = {}) {
  const market = await openMarket(settings);
  await market.deliver({ toMs: WATCH_MS });
  await market.scan(WATCH_MS + MINUTE_MS);
  return market;
}
