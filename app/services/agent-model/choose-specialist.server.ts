import { SPECIALISTS, type Specialist } from "~/domain/agent/specialists";
import { onDuty } from "~/domain/agent-model/roster";
import type { Inquiry } from "../agent/inquiry";
import { planInquiry } from "../agent/plan-inquiry.server";
import { TOOLS } from "../agent/tools/registry.server";
import type { Context } from "../context.server";

/** Instructions and model are needed before the first call, so the built-in rules choose. */
export async function chooseSpecialist(ctx: Context, inquiry: Inquiry): Promise<Specialist> {
  if (inquiry.specialist) return inquiry.specialist;
  const call = (await planInquiry(ctx, inquiry)).find((step) => typeof step !== "string");
  const fitting = TOOLS.find(({ name }) => name === call?.tool)?.specialists ?? [];
  return onDuty(ctx.settings.specialists, [...fitting, ...SPECIALISTS])[0] ?? SPECIALISTS[0];
}
