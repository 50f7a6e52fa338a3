import type { JSONSchema7, ModelMessage, TextStreamPart, ToolCallPart, ToolSet } from "ai";
import { SECOND_MS } from "~/domain/durations";
import type { ModelEndpoint } from "../config";
import { excerpt, OutboundError } from "../outbound.server";
import { postCompletion } from "./transport.server";

export type Message = ModelMessage;
export type ToolCall = ToolCallPart;

export interface ToolOffer {
  name: string;
  description: string;
  schema: object;
}

export interface Prompt {
  system: string;
  messages: Message[];
  tools: ToolOffer[];
  /** On the last step, the model has to answer with what it has. */
  mayCallTools: boolean;
  maxOutputTokens: number;
}

export interface Reply {
  text: string;
  /** As the model sent them: the name and the input may be anything. */
  calls: ToolCall[];
  isTruncated: boolean;
  usage: { inputTokens?: number; outputTokens?: number };
}

interface Listener {
  signal: AbortSignal;
  onText?(text: string): void;
}

/** How long the endpoint may stay silent, before its first word or between two. */
const SILENCE_MS = 20 * SECOND_MS;

/** One step of a model. It runs no tool, and any failure is an `OutboundError`. */
export async function callModel(
  endpoint: ModelEndpoint,
  prompt: Prompt,
  { signal, onText }: Listener,
): Promise<Reply> {
  const reply: Reply = { text: "", calls: [], isTruncated: false, usage: {} };
  const hangUp = new AbortController();
  const either = AbortSignal.any([signal, hangUp.signal]);
  let silence = setTimeout(() => hangUp.abort(), SILENCE_MS);
  try {
    for await (const part of await openStream(endpoint, prompt, either)) {
      clearTimeout(silence);
      silence = setTimeout(() => hangUp.abort(), SILENCE_MS);
      absorb(reply, part);
      if (part.type === "text-delta") onText?.(part.text);
    }
    either.throwIfAborted();
    return reply;
  } catch (error) {
    throw either.aborted
      ? new OutboundError("timeout", "No answer in time")
      : explain(error, endpoint);
  } finally {
    clearTimeout(silence);
    hangUp.abort();
  }
}

async function openStream(
  { baseUrl, apiKey, model }: ModelEndpoint,
  { system, messages, tools, mayCallTools, maxOutputTokens }: Prompt,
  abortSignal: AbortSignal,
): Promise<AsyncIterable<TextStreamPart<ToolSet>>> {
  // Loaded on first use: most requests never need the SDK, and a worker's start-up is limited.
  const [{ jsonSchema, streamText }, { createOpenAICompatible }] = await Promise.all([
    import("ai"),
    import("@ai-sdk/openai-compatible"),
  ]);
  const provider = createOpenAICompatible({
    name: "endpoint",
    baseURL: baseUrl,
    apiKey,
    includeUsage: true,
    fetch: postCompletion,
  });
  const offers = tools.map(({ name, description, schema }) => [
    name,
    { description, inputSchema: jsonSchema(schema as JSONSchema7) },
  ]);
  return streamText({
    model: provider.chatModel(model),
    system,
    messages,
    tools: Object.fromEntries(offers) as ToolSet,
    toolChoice: mayCallTools ? "auto" : "none",
    maxOutputTokens,
    // The built-in analyst answers at once, which beats waiting for a second try.
    maxRetries: 0,
    abortSignal,
    // The default prints the error with the whole prompt. It also comes as a part of the stream.
    onError: () => undefined,
  }).fullStream;
}

function absorb(reply: Reply, part: TextStreamPart<ToolSet>): void {
  if (part.type === "error") throw part.error;
  if (part.type === "text-delta") reply.text += part.text;
  if (part.type === "tool-call") {
    const { type, toolCallId, toolName, input, providerMetadata } = part;
    reply.calls.push({ type, toolCallId, toolName, input, providerOptions: providerMetadata });
  }
  if (part.type === "finish") {
    reply.usage = part.totalUsage;
    reply.isTruncated = part.finishReason === "length" || part.finishReason === "content-filter";
  }
}

function explain(error: unknown, { apiKey }: ModelEndpoint): OutboundError {
  const { name, message, cause } = Object(error) as Partial<Error>;
  const known = [error, cause].find((each) => each instanceof OutboundError);
  const problem =
    known?.problem ??
    (/Invalid|Parse|Validation|Violation/.test(`${name}`) ? "malformed" : "unreachable");
  const text = known?.message ?? message ?? String(error);
  // An endpoint may quote the key that it refuses.
  return new OutboundError(
    problem,
    excerpt(apiKey ? text.replaceAll(apiKey, "…") : text),
    known?.details,
  );
}
