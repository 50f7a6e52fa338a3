import { onTestFinished } from "vitest";
import { unpackChunks } from "~/domain/candles/chunks";
import { toCandles } from "~/domain/candles/series";
import { refreshMarkets } from "~/services/feeds/refresh.server";
import { selectChunks } from "~/services/markets/chunks.server";
import { systemContext } from "../../cli/runtime/system-context";
import { workerVariables } from "../../cli/runtime/variables";
import { startDatabase } from "../support/database";
import { FakeCoinbase } from "../support/fakes/coinbase";
import { FakeEcb } from "../support/fakes/ecb";
import { FakeKrakenMarkets } from "../support/fakes/kraken-markets";
import { Tape } from "../support/fakes/tape";
import { createFolder, removeFolder } from "../support/folders";
import { liveContext } from "../support/live";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const START = Date.UTC(2026, 2, 10, 9);
export const UNPACED = { KRAKEN_CALLS_PER_MINUTE: "60000", COINBASE_CALLS_PER_MINUTE: "60000" };

/** A database and the three sources, on a clock that the test moves. No worker runs. */
export async function startWorld(symbols = ["BTC-USD"], { ageDays = 40 } = {}) {
  const dataDir = createFolder();
  const database = await startDatabase(dataDir);
  onTestFinished(() => database.stop().then(() => removeFolder(dataDir)));
  const variables = workerVariables({ port: 1, dataDir, settings: UNPACED }, database);

  const tape = new Tape(START - 9 * HOUR - ageDays * DAY);
  const kraken = new FakeKrakenMarkets(tape, [...symbols]);
  const coinbase = new FakeCoinbase(tape, [...symbols]);
  const ecb = new FakeEcb({ "2026-03-06": 1.08, "2026-03-09": 1.09 });
  const ctx = await liveContext({ system: () => systemContext(variables) }, [
    kraken,
    coinbase,
    ecb,
  ]);
  const query = async (sql) => (await database.client.execute(sql)).rows.map((row) => ({ ...row }));

  return {
    ...{ tape, kraken, coinbase, ecb, ctx, query },
    /** The job, as cron would queue it at this time. */
    run(nowMs: number, budgetMs = 120_000) {
      tape.now = () => nowMs;
      return refreshMarkets({ ...ctx, nowMs }, { budgetMs });
    },
    async candles(timeframe, symbol = "BTC-USD") {
      const chunks = await selectChunks(ctx.db, { symbol, timeframe }, {});
      return toCandles(unpackChunks(timeframe, chunks));
    },
    async series(timeframe, symbol = "BTC-USD") {
      const [row] = await query(
        `select * from market_series where symbol = '${symbol}' and timeframe = '${timeframe}'`,
      );
      return { source: row?.source, origins: JSON.parse(String(row?.origins)) };
    },
    async followed() {
      const listed = await query("select symbol from listings where is_listed order by rank");
      return listed.map(({ symbol }) => symbol);
    },
  };
}
