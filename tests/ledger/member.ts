import { fromCandles } from "~/domain/candles/series";
import type { Context, Member } from "~/services/context.server";
import { identifyByKey } from "~/services/identity/identify-key.server";
import { type Account, createKey, rows } from "../support/accounts";
import type { Site } from "../support/site";
import { onDay } from "./story";

/** For calling a member's services from the test's own process. */
export async function memberContext(site: Site, account: Account) {
  const key = await createKey(account, "write");
  const ctx: Context<Member> = await identifyByKey(await site.system(), key);
  const [{ id }] = await rows(site, "select id from user_portfolios where user_id = ?", account.id);
  return { ctx, key, portfolioId: String(id) };
}

/** From day 0 of the stories. */
export function dailyCandles(closes: number[]) {
  const candles = closes.map((close, day) => {
    return { openTimeMs: onDay(day, 0), open: close, high: close, low: close, close, volume: 1 };
  });
  return fromCandles("1d", candles);
}
