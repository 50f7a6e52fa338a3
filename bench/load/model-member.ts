import Papa from "papaparse";
import { sampleRows } from "~/content/sample-import";
import { createBacktest } from "~/services/backtests/create.server";
import { furnishDemo } from "~/services/demo/furnish.server";
import { identifyBySession } from "~/services/identity/identify-session.server";
import { uploadFiles } from "~/services/imports/drafts/upload.server";
import { listPortfolios } from "~/services/portfolio/manage.server";
import { readPortfolio } from "~/services/portfolio/read.server";
import { setRiskLimits } from "~/services/risk/set-limits.server";
import { register } from "../../tests/support/accounts";
import type { Site } from "../../tests/support/site";
import type { LocalQueue } from "./queue";

/**
 * The site's first account, and so its admin, filled through the real services. The population
 * copies from it the rows that SQL could not make up. Returns its session's token.
 */
export async function createModelMember(site: Site, queue: LocalQueue): Promise<string> {
  const token = (await register(site)).browser.cookies.vigie_session;
  const { ctx } = await identifyBySession(queue.runtime(), token);
  await furnishDemo(ctx);
  await createBacktest.fromText(ctx, { market: "ETH-USDT", strategy: { id: "sma-cross" } });
  const [{ id: portfolio }] = await listPortfolios(ctx, {});
  await readPortfolio(ctx, { period: "all" });
  await setRiskLimits.fromText(ctx, { portfolio, assetShare: "90" });
  const files = [new File([Papa.unparse(sampleRows())], "exemple.csv")];
  await uploadFiles(ctx, { portfolio, files });
  await queue.drain();
  return token;
}
