import { SPECIALIST_TEXT } from "~/copy/agent/specialists";
import { SPECIALIST_ADMIN } from "~/copy/agent-model/messages";
import type { Specialist } from "~/domain/agent/specialists";
import { onDuty } from "~/domain/agent-model/roster";
import type { Context } from "../context.server";
import { Refusal } from "../refusal";

/** Refuses unless one of `among` is on. */
export function requireOnDuty({ settings }: Context, among: readonly Specialist[]): void {
  if (onDuty(settings.specialists, among).length > 0) return;
  const [first] = among;
  const isAgentOn = first && onDuty(settings.specialists).length > 0;
  const message = isAgentOn
    ? SPECIALIST_ADMIN.off(SPECIALIST_TEXT[first].name)
    : SPECIALIST_ADMIN.allOff;
  throw new Refusal("conflict", message);
}
