import type { Fake } from "./server";

export type ChatRequest = {
  model: string;
  messages: { role: string; content: string | null }[];
  tools?: { function: { name: string } }[];
  [option: string]: unknown;
};

/** `input` as a string is sent as it is, which is how to send broken JSON. */
export type FakeCall = { name: string; input: object | string };

export type Turn =
  | { status: number; body?: string; headers?: Record<string, string> }
  | {
      text?: string;
      calls?: FakeCall[];
      /** `cut` closes the stream with no last event; `hang` leaves it open and silent. */
      ending?: "cut" | "hang" | "length";
      /** One JSON document, though a stream was asked for. */
      isPlain?: boolean;
      usage?: typeof USAGE | null;
    };

type Line = Turn | (() => Promise<Turn>);

const USAGE = { prompt_tokens: 1000, completion_tokens: 100 };

/** `POST /v1/chat/completions`, played from a script. */
export class FakeModel implements Fake {
  readonly host = "model.example";
  readonly env = {
    AI_BASE_URL: "https://model.example/v1",
    AI_API_KEY: "sk-fake-model-key",
    AI_MODEL: "fake-small",
  };
  /** Since the last `play`, oldest first. */
  requests: ChatRequest[] = [];
  #script: Line[] = [];

  /** Each turn answers one request, and the last answers all that follow. */
  play(...turns: Line[]): void {
    this.#script = turns;
    this.requests = [];
  }

  async handle(request: Request): Promise<Response> {
    if (new URL(request.url).pathname !== "/v1/chat/completions") throw new Error("unknown path");
    const authorization = request.headers.get("authorization");
    if (authorization !== `Bearer ${this.env.AI_API_KEY}`) {
      return Response.json({ error: { message: `Bad key: ${authorization}` } }, { status: 401 });
    }
    const body: ChatRequest = await request.json();
    const next = this.#script[this.requests.length] ?? this.#script.at(-1);
    if (!next) throw new Error("the model was not expected to be called");
    this.requests.push(body);
    const turn = typeof next === "function" ? await next() : next;
    if ("status" in turn) return new Response(turn.body ?? '{"error":{"message":"No"}}', turn);

    const { text = "", ending, isPlain, usage = USAGE } = turn;
    const calls = turn.calls?.map(({ name, input }, i) => ({
      id: `call${this.requests.length}x${i}`,
      type: "function",
      function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) },
    }));
    const finish_reason = ending ?? (calls ? "tool_calls" : "stop");
    if (isPlain) {
      const message = { role: "assistant", content: text, tool_calls: calls };
      return Response.json({ choices: [{ message, finish_reason }], usage });
    }
    // Three characters at a time, so that every figure and citation is split.
    const events: object[] = [
      ...(text.match(/.{1,3}/gs) ?? []).map((content) => ({ content })),
      ...(calls ?? []).map((call, index) => ({ tool_calls: [{ ...call, index }] })),
    ].map((delta) => ({ choices: [{ delta }] }));
    if (ending !== "cut" && ending !== "hang") {
      events.push({ choices: [{ delta: {}, finish_reason }], usage });
    }
    return eventStream(events, ending === "hang");
  }
}

function eventStream(events: object[], staysOpen: boolean): Response {
  const body = new ReadableStream({
    start(controller) {
      for (const event of events)
        controller.enqueue(Buffer.from(`data: ${JSON.stringify(event)}\n\n`));
      if (!staysOpen) controller.close();
    },
  });
  return new Response(body, { headers: { "Content-Type": "text/event-stream" } });
}
