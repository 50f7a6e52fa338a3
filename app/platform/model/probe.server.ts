import { SECOND_MS } from "~/domain/durations";
import type { ModelEndpoint } from "../config";
import { callModel, type Prompt } from "./call.server";

const PING: Prompt = {
  system: "This is a connection test.",
  messages: [{ role: "user", content: "Call the tool named ping." }],
  tools: [{ name: "ping", description: "Answers.", schema: { type: "object", properties: {} } }],
  mayCallTools: true,
  maxOutputTokens: 300,
};

/** A model that answers but calls no tool would have no figure to give. */
export async function probeModel(
  endpoint: ModelEndpoint,
): Promise<{ callsTools: boolean; durationMs: number }> {
  const startMs = Date.now();
  const { calls } = await callModel(endpoint, PING, {
    signal: AbortSignal.timeout(30 * SECOND_MS),
  });
  const callsTools = calls.some(({ toolName }) => toolName === "ping");
  return { callsTools, durationMs: Date.now() - startMs };
}
