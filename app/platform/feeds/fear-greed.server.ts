import * as z from "zod";
import { SECOND_MS } from "~/domain/durations";
import { FEAR_GREED_DAYS, type FearGreedDay } from "~/domain/intel/fear-greed";
import type { Config } from "../config";
import { downloadJson } from "../outbound.server";

const count = z.string().regex(/^\d+$/).transform(Number);
const answerSchema = z.object({
  data: z.array(z.object({ value: count.pipe(z.number().max(100)), timestamp: count })).min(1),
});

/** Its terms ask for a credit beside the figure. Throws an `OutboundError`. */
export async function fetchFearGreed(config: Config): Promise<FearGreedDay[]> {
  const url = `https://api.alternative.me/fng/?limit=${FEAR_GREED_DAYS}`;
  const { data } = await downloadJson(config, url, answerSchema);
  return data
    .slice(0, FEAR_GREED_DAYS)
    .map(({ value, timestamp }) => ({ dayMs: timestamp * SECOND_MS, value }));
}
