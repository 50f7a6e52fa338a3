import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { MODES, type ModeLimits } from "~/domain/bots/modes";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { checkboxField, integerField, numberField } from "../fields";
import { ADMIN_ONLY } from "../policy.server";
import { patchSection } from "../settings/patch.server";

const percentField = numberField(0.1, 100).transform((percent) => percent / 100);

/** Running bots obey the new limits from their next candle. */
export const updateMode = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    mode: z.enum(MODES, FIELDS.unknownChoice),
    maxExposure: percentField,
    maxDailyLoss: percentField,
    maxDrawdown: percentField,
    stopsBeforeCooldown: integerField(1, 100),
    cooldownHours: integerField(1, 720),
    allowsShorts: checkboxField,
  }),
  run: (ctx, { mode, ...limits }) =>
    commit(ctx, [
      patchSection(ctx, "tradingModes", { [mode]: limits satisfies ModeLimits }),
      audit(ctx, "bots.mode-changed", { detail: mode }),
    ]),
});

const switchInput = z.object({ isOn: checkboxField });

export const stopEveryBot = defineService({
  policy: ADMIN_ONLY,
  input: switchInput,
  run: (ctx, { isOn }) =>
    commit(ctx, [
      patchSection(ctx, "bots", { areStopped: isOn }),
      audit(ctx, isOn ? "bots.stopped" : "bots.restarted"),
    ]),
});

export const allowOrderWebhooks = defineService({
  policy: ADMIN_ONLY,
  input: switchInput,
  run: (ctx, { isOn }) =>
    commit(ctx, [
      patchSection(ctx, "bots", { allowsOrderWebhooks: isOn }),
      audit(ctx, isOn ? "bots.webhooks-allowed" : "bots.webhooks-forbidden"),
    ]),
});
