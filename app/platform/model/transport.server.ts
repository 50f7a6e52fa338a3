import * as z from "zod";
import { OutboundError, parseAnswer, parseJson, refusalOf } from "../outbound.server";

/** A streamed token costs about 250 bytes, so an honest reply stays far below. */
const MAX_REPLY_BYTES = 2_000_000;

const completion = z.object({
  choices: z.array(
    z.object({
      message: z.looseObject({ tool_calls: z.array(z.looseObject({})).nullish() }),
      finish_reason: z.string().nullish(),
    }),
  ),
  usage: z.unknown().optional(),
});

/** The SDK's `fetch`. It evens out the ways in which "OpenAI-compatible" endpoints differ. */
export async function postCompletion(
  url: RequestInfo | URL,
  init?: RequestInit,
): Promise<Response> {
  // A redirect would take the key and the question to a host that nobody chose.
  const response = capped(await fetch(url, { ...init, redirect: "manual" }));
  if (response.ok) {
    const isStream = response.headers.get("Content-Type")?.includes("event-stream");
    return isStream ? response : asStream(await response.text());
  }
  const complaint = withoutKey(await response.text(), init);
  const body = withoutRefusedOption(String(init?.body), complaint);
  if (body && [400, 422].includes(response.status)) return postCompletion(url, { ...init, body });
  throw refusalOf(response, new TextEncoder().encode(complaint));
}

/** Before the complaint is cut short, which would leave the start of a long key in it. */
function withoutKey(complaint: string, init: RequestInit | undefined): string {
  const key = new Headers(init?.headers).get("Authorization")?.replace("Bearer ", "");
  return key ? complaint.replaceAll(key, "…") : complaint;
}

/** Null unless the complaint names an option that the request still has. */
function withoutRefusedOption(body: string, complaint: string): string | null {
  const { stream_options, max_tokens, ...rest } = JSON.parse(body);
  if (stream_options && complaint.includes("stream_options")) {
    return JSON.stringify({ ...rest, max_tokens });
  }
  if (max_tokens && complaint.includes("max_completion_tokens")) {
    return JSON.stringify({ ...rest, stream_options, max_completion_tokens: max_tokens });
  }
  return null;
}

/** Some endpoints ignore `stream`, and the SDK would find no event in their reply. */
function asStream(reply: string): Response {
  const { choices, usage } = parseAnswer(completion, parseJson(reply));
  const deltas = choices.map(({ message, finish_reason }) => ({
    delta: {
      ...message,
      tool_calls: message.tool_calls?.map((call, index) => ({ ...call, index })),
    },
    finish_reason: finish_reason ?? "stop",
  }));
  return new Response(`data: ${JSON.stringify({ choices: deltas, usage })}\n\n`);
}

function capped(response: Response): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes <= MAX_REPLY_BYTES) return controller.enqueue(chunk);
      controller.error(new OutboundError("too-large", `More than ${MAX_REPLY_BYTES} bytes`));
    },
  });
  return new Response(response.body?.pipeThrough(counter), response);
}
