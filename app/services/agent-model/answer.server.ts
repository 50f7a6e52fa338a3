import type { Answer } from "~/domain/agent/answer";
import type { Outcome } from "~/domain/agent-model/outcomes";
import type { StreamEvent } from "~/domain/agent-model/stream-event";
import { logWarning } from "~/platform/log.server";
import { OutboundError } from "~/platform/outbound.server";
import { assemble } from "../agent/assemble.server";
import type { Inquiry } from "../agent/inquiry";
import type { Context, Member } from "../context.server";
import { prepareBriefing } from "./briefing.server";
import { chooseSpecialist } from "./choose-specialist.server";
import { converse } from "./converse.server";
import { Draft } from "./draft";
import { Evidence } from "./evidence";
import { Meter } from "./meter.server";
import { ModelSetback } from "./setback";
import { watchForStop } from "./stop.server";
import { Toolbox } from "./toolbox.server";

/** Someone who watches the answer being written, and may stop it. */
export interface Audience {
  tell(event: StreamEvent): void;
  stop: AbortController;
}

/** Null without a model. Whatever it throws leaves the question to the built-in analyst. */
export async function answerByModel(
  ctx: Context<Member>,
  inquiry: Inquiry,
  audience?: Audience,
): Promise<Answer | null> {
  if (!ctx.config.ai) return null;
  const specialist = await chooseSpecialist(ctx, inquiry);
  const model = ctx.settings.specialists[specialist].model || ctx.config.ai.model;
  const endpoint = { ...ctx.config.ai, model };
  const briefing = await prepareBriefing(ctx, inquiry, specialist);
  const evidence = new Evidence(inquiry, ctx.actor.preferences.timeZone);
  const toolbox = new Toolbox(ctx, evidence, briefing.maySeeHoldings);
  const draft = new Draft(evidence, (words) => audience?.tell({ type: "words", words }));
  const meter = new Meter(ctx, specialist);
  const stop = audience?.stop ?? new AbortController();
  const endWatch = audience && watchForStop(ctx, meter.runId, () => stop.abort());
  const onCall = (): void => audience?.tell({ type: "started", runId: meter.runId });

  let outcome: Outcome = "answered";
  try {
    await converse({ endpoint, briefing, toolbox, draft, meter, onCall, stopSignal: stop.signal });
  } catch (error) {
    outcome = stop.signal.aborted ? "stopped" : setbackOf(error);
    if (outcome !== "stopped" && error instanceof OutboundError) {
      logWarning("A call to the language model failed", ctx.requestId, error.message);
    }
    if (outcome !== "stopped") throw outcome === "internal" ? error : new ModelSetback(outcome);
  } finally {
    endWatch?.();
    await meter.close(outcome, {
      citedFigures: draft.count("fact"),
      withheldFigures: draft.count("withheld"),
    });
  }

  const author = {
    kind: "model",
    model,
    withheldFigures: draft.count("withheld"),
    isStopped: outcome === "stopped",
    sawHoldings: briefing.hasHoldings || toolbox.hasShownHoldings,
  } as const;
  return assemble(author, specialist, draft.paragraphs, toolbox.results);
}

function setbackOf(error: unknown): ModelSetback["setback"] {
  if (error instanceof ModelSetback) return error.setback;
  return error instanceof OutboundError ? error.problem : "internal";
}
