import * as z from "zod";
import { SPECIALIST_ADMIN } from "~/copy/agent-model/messages";
import { FIELDS } from "~/copy/errors";
import { SPECIALISTS } from "~/domain/agent/specialists";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { checkboxField, lineField, numberField } from "../fields";
import { ADMIN_ONLY } from "../policy.server";
import { patchSection } from "../settings/patch.server";
import { saveSection } from "../settings/update.server";

export const updateSpecialist = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    specialist: z.enum(SPECIALISTS, FIELDS.unknownChoice),
    isOn: checkboxField,
    model: lineField(120)
      .regex(/^[!-~]*$/, SPECIALIST_ADMIN.modelName)
      .default(""),
  }),
  run: (ctx, { specialist, ...post }) =>
    commit(ctx, [
      patchSection(ctx, "specialists", { [specialist]: post }),
      audit(ctx, "agent.specialist-changed", {
        detail: `${specialist} ${post.isOn ? "on" : "off"}`,
      }),
    ]),
});

export const updateBudget = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    dailyCap: numberField(0, 100_000),
    inputPrice: numberField(0, 1000),
    outputPrice: numberField(0, 1000),
  }),
  run: (ctx, { dailyCap, inputPrice, outputPrice }) =>
    saveSection(ctx, "modelBudget", {
      dailyCapCents: Math.round(dailyCap * 100),
      inputEurosPerMillion: inputPrice,
      outputEurosPerMillion: outputPrice,
    }),
});

export const allowHoldings = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ isOn: checkboxField }),
  run: (ctx, { isOn }) =>
    commit(ctx, [
      patchSection(ctx, "agent", { readsHoldings: isOn }),
      audit(ctx, isOn ? "agent.holdings-allowed" : "agent.holdings-forbidden"),
    ]),
});
