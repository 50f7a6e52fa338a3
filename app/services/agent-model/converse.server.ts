import { MODEL } from "~/copy/agent-model/messages";
import { SECOND_MS } from "~/domain/durations";
import type { ModelEndpoint } from "~/platform/config";
import { callModel, type Message, type Prompt, type Reply } from "~/platform/model/call.server";
import { OutboundError } from "~/platform/outbound.server";
import type { Briefing } from "./briefing.server";
import type { Draft } from "./draft";
import type { Meter } from "./meter.server";
import { ModelSetback } from "./setback";
import type { Toolbox } from "./toolbox.server";

interface Run {
  endpoint: ModelEndpoint;
  briefing: Briefing;
  toolbox: Toolbox;
  draft: Draft;
  meter: Meter;
  stopSignal: AbortSignal;
  /** A call is paid for, and about to leave. */
  onCall(): void;
}

const MAX_STEPS = 5;
const MAX_OUTPUT_TOKENS = 1500;
/** For an endpoint that ignores the limit in tokens. */
const MAX_STEP_CHARACTERS = 10_000;
const ANSWER_TIME_MS = 60 * SECOND_MS;

/** Lets the model call tools until it concludes. Its words gather in `run.draft`. */
export async function converse(run: Run): Promise<void> {
  const { briefing, toolbox, draft } = run;
  const signal = AbortSignal.any([run.stopSignal, AbortSignal.timeout(ANSWER_TIME_MS)]);
  const messages: Message[] = [...briefing.messages];
  for (let step = 1; step <= MAX_STEPS; step++) {
    const paragraphsBefore = draft.paragraphs.length;
    const { text, calls, isTruncated } = await takeStep(run, signal, {
      system: briefing.system,
      messages,
      tools: toolbox.offers,
      mayCallTools: step < MAX_STEPS,
      maxOutputTokens: MAX_OUTPUT_TOKENS,
    });
    draft.write("\n");
    if (calls.length === 0) {
      if (draft.paragraphs.length === paragraphsBefore) break;
      if (isTruncated) draft.write(`${MODEL.truncated}\n`);
      return;
    }
    if (step < MAX_STEPS) messages.push(...(await toolbox.answer(text, calls)));
  }
  throw new ModelSetback("empty");
}

async function takeStep(run: Run, signal: AbortSignal, prompt: Prompt): Promise<Reply> {
  const { endpoint, draft, meter } = run;
  if (signal.aborted) throw new ModelSetback("timeout");
  await meter.reserve(prompt);
  run.onCall();
  let text = "";
  function onText(chunk: string): void {
    text += chunk;
    if (text.length > MAX_STEP_CHARACTERS) throw new OutboundError("too-large", "Too long a text");
    draft.write(chunk);
  }
  try {
    const reply = await callModel(endpoint, prompt, { signal, onText });
    meter.count(prompt, reply);
    return reply;
  } catch (error) {
    // A provider bills a call that it began, however it ended.
    const isUnbilled =
      error instanceof OutboundError &&
      !text &&
      (error.details.status || error.problem === "unreachable");
    if (!isUnbilled) meter.count(prompt, { text, calls: [], usage: {} });
    throw error;
  }
}
