import Papa from "papaparse";
import { demoRows, SAMPLE_NAME } from "~/content/sample-import";
import { DEMO } from "~/copy/demo";
import { WATCHLIST } from "~/domain/alerts/alert";
import { askAgent } from "../agent/ask.server";
import { createAlert } from "../alerts/create.server";
import { createBacktest } from "../backtests/create.server";
import { createBot } from "../bots/create.server";
import type { Context } from "../context.server";
import { importFile } from "../imports/import-file.server";
import { listPortfolios, setPortfolioCurrency } from "../portfolio/manage.server";

const MARKET = "BTC-USDT";

/** Fills a new account through the services that a member's own clicks would call. */
export async function furnishDemo(ctx: Context): Promise<void> {
  await keepBooks(ctx);
  const alert = { target: WATCHLIST, repeat: "24h" } as const;
  await createAlert(ctx, { ...alert, kind: "move", way: "any", percent: 3, window: "24h" });
  await createAlert(ctx, {
    ...alert,
    kind: "signal",
    strategy: "any",
    side: "any",
    timeframe: "any",
  });

  const { id } = await createBacktest.fromText(ctx, {
    market: MARKET,
    timeframe: "4h",
    strategy: { id: "sma-cross" },
  });
  await createBot(ctx, { backtestId: id, symbol: MARKET, timeframe: "1h" });

  let conversationId: string | undefined;
  for (const question of DEMO.questions) {
    ({ conversationId } = await askAgent(ctx, { question, conversationId }));
  }
}

async function keepBooks(ctx: Context): Promise<void> {
  const [portfolio] = await listPortfolios(ctx, {});
  if (!portfolio) throw new Error("A new account has no portfolio");
  await setPortfolioCurrency(ctx, { portfolio: portfolio.id, currency: "EUR" });
  const file = new TextEncoder().encode(Papa.unparse(demoRows()));
  await importFile(ctx, { portfolio: portfolio.id, file, fileName: `${SAMPLE_NAME}.csv` });
}
