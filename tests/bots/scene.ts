import { HOUR_MS } from "~/domain/durations";
import { runJob } from "~/services/jobs/run.server";
import { recipeSchema } from "~/services/strategies/recipe-schema";
import { nextCloseMs, storeCloses, systemAt, tick } from "../alerts/scene";
import { type Account, rows } from "../support/accounts";
import type { Fields } from "../support/form";
import type { Site } from "../support/site";
import { EAGER } from "./desk";

export const BOTS_PATH = "/dashboard/strategies/bots";

export const LAST_CLOSE_MS = nextCloseMs() - HOUR_MS;

/** A market at 100 with a fresh tick at 110, and a published strategy that always enters. */
export async function openMarket(site: Site, symbol = "BTC-USD") {
  await storeCloses(site, symbol, Array(300).fill(100), { endMs: LAST_CLOSE_MS });
  await tick(site, { symbol, last: 110 });
  const recipe = JSON.stringify(recipeSchema.parse({ ...EAGER, expiryCandles: 50 }));
  await rows(
    site,
    `insert or ignore into strategy_versions (strategy_id, version, name, summary, recipe, is_offered)
      values ('eager', 1, 'Toujours', 'Essai', ?, true)`,
    recipe,
  );
}

export async function createBot({ browser }: Account, fields: Fields = {}) {
  const form = await browser.get(`${BOTS_PATH}/new`);
  return browser.submit(form, "create-bot", { strategy_id: "eager", timeframe: "1h", ...fields });
}

/** As if the bot had been launched `hours` before the last close. */
export async function backdate(site: Site, botId: string, hours: number) {
  await rows(
    site,
    `update bots set due_at_ms = ?1 + ${HOUR_MS}, state = json_set(state, '$.trader.untilMs', ?1)
      where id = ?2`,
    LAST_CLOSE_MS - hours * HOUR_MS,
    botId,
  );
}

/** Has the bot enter on the candle before last, as it would have at the time. */
export async function enterPosition(site: Site, botId: string) {
  await backdate(site, botId, 2);
  const ctx = await systemAt(site, LAST_CLOSE_MS - HOUR_MS);
  await runJob(ctx, { kind: "run-bots", symbol: "BTC-USD", timeframe: "1h" });
}
