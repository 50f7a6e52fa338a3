import { eq } from "drizzle-orm";
import { ACCESS } from "~/copy/access";
import { strategyVersions } from "~db/schema/bots";
import { selectLastPrices } from "../alerts/last-price.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { hasFeature } from "../policy.server";
import { READ_BOTS } from "./owner.server";

/** What the form of a new bot offers. */
export const readBotChoices = defineService({
  policy: READ_BOTS,
  input: noInput,
  async run(ctx) {
    const { db, actor, settings } = ctx;
    const [strategies, prices] = await db.batch([
      db
        .select()
        .from(strategyVersions)
        .where(eq(strategyVersions.isOffered, true))
        .orderBy(strategyVersions.name),
      selectLastPrices(ctx),
    ]);
    return {
      strategies,
      symbols: prices.map(({ symbol }) => symbol),
      sources: [...new Set(prices.map(({ source }) => source))],
      modes: settings.tradingModes,
      planNeeded: hasFeature(actor, "bots") ? null : ACCESS.needsPlan("bots"),
    };
  },
});
