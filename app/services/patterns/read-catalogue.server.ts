import * as z from "zod";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { defineService } from "../define.server";
import { READ_MARKETS } from "../markets/quotes.server";
import { selectReport } from "./report.server";

export const readCatalogue = defineService({
  policy: READ_MARKETS,
  input: z.object({ timeframe: z.enum(TIMEFRAMES).optional().catch(undefined) }),
  async run({ db }, asked) {
    const [held] = await selectReport(db);
    const report = held?.report;
    // The finest timeframe has the most cases.
    const timeframe = asked.timeframe ?? TIMEFRAMES.find((id) => report?.coverage[id]) ?? "1d";
    return {
      timeframe,
      isSimulated: held?.prices === "simulated",
      isComputing: held?.report === null,
      coverage: report?.coverage[timeframe] ?? null,
      evidence: report?.evidence.filter((row) => row.timeframe === timeframe) ?? [],
      /** Over all timeframes, as Holm's correction counts them. */
      trials: report?.evidence.length ?? 0,
    };
  },
});
