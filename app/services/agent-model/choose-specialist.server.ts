import type { Specialist } from "~/domain/agent/specialists";
import { onDuty } from "~/domain/agent-model/roster";
import type { Inquiry } from "../agent/inquiry";
import type { Context, Member } from "../context.server";

export async function chooseSpecialist(
  ctx: Context<Member>,
  inquiry: Inquiry,
): Promise<Specialist> {
  return inquiry.specialist ?? onDuty(ctx.settings.specialists)[0] ?? "alpha-analyst";
}
