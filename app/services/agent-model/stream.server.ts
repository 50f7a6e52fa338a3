import type { StreamEvent } from "~/domain/agent-model/stream-event";
import { answerTurn } from "../agent/answer-turn.server";
import { ASK_AGENT, openTurn, questionInput } from "../agent/open-turn.server";
import { defineService } from "../define.server";
import { answerByModel } from "./answer.server";

/** Stores the question, or refuses it, then answers in the background. A reader who leaves stops it. */
export const streamAnswer = defineService({
  policy: ASK_AGENT,
  input: questionInput,
  async run(ctx, input): Promise<ReadableStream<StreamEvent>> {
    const inquiry = await openTurn(ctx, input);
    const { readable, writable } = new TransformStream<StreamEvent, StreamEvent>();
    const writer = writable.getWriter();
    const stop = new AbortController();
    const tell = (event: StreamEvent): void => void writer.write(event).catch(() => stop.abort());

    async function answer(): Promise<void> {
      try {
        tell({ type: "stored", conversationId: inquiry.conversationId, turnId: inquiry.turnId });
        await answerTurn(ctx, inquiry, () => answerByModel(ctx, inquiry, { tell, stop }));
      } finally {
        writer.close().catch(() => stop.abort());
      }
    }
    ctx.defer("A streamed answer failed", answer());
    return readable;
  },
});
