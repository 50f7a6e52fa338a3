import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { readConfig } from "~/platform/config";
import { callModel } from "~/platform/model/call.server";
import { FakeModel } from "../support/fakes/model";

const fake = new FakeModel();
const SETTINGS = {
  RUNTIME: "local",
  DATABASE_URL: "http://127.0.0.1:1",
  APP_URL: "http://127.0.0.1:2",
  APP_SECRET: "s".repeat(32),
};
const PROMPT = {
  system: "Consignes",
  messages: [{ role: "user" as const, content: "Bonjour" }],
  tools: [],
  mayCallTools: true,
  maxOutputTokens: 50,
};

function call(env = {}, onText?) {
  const { ai } = readConfig({ ...SETTINGS, ...fake.env, ...env });
  return callModel(ai, PROMPT, { signal: new AbortController().signal, onText });
}

beforeEach(() => {
  vi.stubGlobal("fetch", async (url, init) => {
    const response = await fake.handle(new Request(url, init));
    // As over a network, an abort ends the body.
    return new Response(
      response.body?.pipeThrough(new TransformStream(), { signal: init.signal }),
      response,
    );
  });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe("the settings", () => {
  it("take Ollama without a key, and forgive a pasted path", () => {
    const env = { AI_BASE_URL: "http://127.0.0.1:11434/v1/chat/completions", AI_MODEL: "qwen3" };
    expect(readConfig({ ...SETTINGS, ...env }).ai).toEqual({
      baseUrl: "http://127.0.0.1:11434/v1",
      model: "qwen3",
    });
  });

  it.each([
    [{ AI_API_KEY: "k" }, "AI_API_KEY needs AI_BASE_URL."],
    [{ AI_BASE_URL: "https://model.example/v1" }, "AI_BASE_URL needs AI_MODEL."],
    [{ AI_BASE_URL: "model.example", AI_MODEL: "m" }, "AI_BASE_URL must look like"],
    [
      { AI_BASE_URL: "https://me:secret@model.example", AI_MODEL: "m" },
      "AI_BASE_URL must look like",
    ],
  ])("refuse %o", (env, message) => {
    expect(() => readConfig({ ...SETTINGS, ...env })).toThrow(message);
  });
});

it("asks again without the options that the endpoint names in a refusal", async () => {
  fake.play(
    { status: 422, body: '{"detail":[{"loc":["body","stream_options"]}]}' },
    { status: 400, body: `{"error":{"message":"Use 'max_completion_tokens' instead."}}` },
    { text: "Bonjour." },
  );
  expect((await call()).text).toBe("Bonjour.");
  const { stream_options, max_tokens, max_completion_tokens } = fake.requests[2];
  expect([stream_options, max_tokens, max_completion_tokens]).toEqual([undefined, undefined, 50]);
});

it("does not repeat a key that the endpoint quotes", async () => {
  const error = await call({ AI_API_KEY: "sk-wrong-key" }).catch((thrown) => thrown);
  expect(error).toMatchObject({ problem: "refused", message: expect.stringContaining("HTTP 401") });
  expect(error.message).not.toContain("sk-wrong-key");
});

it("gives up on an endpoint that falls silent", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  fake.play({ text: "Le", ending: "hang" });
  await expect(call({}, () => vi.advanceTimersByTimeAsync(20_000))).rejects.toMatchObject({
    problem: "timeout",
  });
});
