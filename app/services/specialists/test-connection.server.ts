import * as z from "zod";
import { describeOutcome, MODEL, SPECIALIST_ADMIN } from "~/copy/agent-model/messages";
import { FIELDS } from "~/copy/errors";
import { formatNumber } from "~/copy/format";
import type { ToastMessage } from "~/copy/toast";
import { SPECIALISTS } from "~/domain/agent/specialists";
import { SECOND_MS } from "~/domain/durations";
import { probeModel } from "~/platform/model/probe.server";
import { OutboundError } from "~/platform/outbound.server";
import { defineService } from "../define.server";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";

/** Tries `AI_MODEL`, or a specialist's own. A failure is a result, with the endpoint's own words. */
export const testConnection = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ specialist: z.enum(SPECIALISTS, FIELDS.unknownChoice).optional() }),
  async run(ctx, { specialist }): Promise<ToastMessage> {
    const { ai } = ctx.config;
    if (!ai) throw new Refusal("conflict", MODEL.notConfigured);
    await throttle(ctx, [{ key: ["model-test"], max: 20, windowMinutes: 10 }]);
    const model = (specialist && ctx.settings.specialists[specialist].model) || ai.model;
    try {
      const { callsTools, durationMs } = await probeModel({ ...ai, model });
      if (!callsTools) return { tone: "error", title: SPECIALIST_ADMIN.callsNoTool(model) };
      const seconds = formatNumber(durationMs / SECOND_MS, { decimals: 1 });
      return { tone: "success", title: SPECIALIST_ADMIN.answers(model, seconds) };
    } catch (error) {
      if (!(error instanceof OutboundError)) throw error;
      return { tone: "error", title: describeOutcome(error.problem), description: error.message };
    }
  },
});
