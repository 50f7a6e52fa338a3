import { answerByModel } from "../agent-model/answer.server";
import { defineService } from "../define.server";
import { answerTurn } from "./answer-turn.server";
import { ASK_AGENT, openTurn, questionInput } from "./open-turn.server";

export const askAgent = defineService({
  policy: ASK_AGENT,
  input: questionInput,
  async run(ctx, input) {
    const inquiry = await openTurn(ctx, input);
    const { conversationId, turnId, question } = inquiry;
    return {
      conversationId,
      turnId,
      question,
      answer: await answerTurn(ctx, inquiry, answerByModel),
    };
  },
});
