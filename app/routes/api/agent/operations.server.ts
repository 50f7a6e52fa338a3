import * as z from "zod";
import { toIsoTime } from "~/domain/iso-time";
import { askAgent } from "~/services/agent/ask.server";
import { listConversations, readConversation } from "~/services/agent/read-conversation.server";
import { defineOperation } from "../operation.server";
import { answerReply, presentAnswer } from "./answer-reply";

const time = z.string().meta({ format: "date-time" });
const nextPage = z.number().nullable();

const turn = z.object({
  question: z.string(),
  askedAt: time,
  answer: answerReply.nullable().describe("Null while unanswered."),
});

export const AGENT_OPERATIONS = {
  ask: defineOperation({
    id: "askAgent",
    method: "POST",
    path: "/agent/questions",
    summary: "Ask the agent, in French. It counts as one of the day's analyses",
    service: askAgent,
    reply: z.object({ data: answerReply.extend({ conversationId: z.string() }) }),
    present: ({ conversationId, answer }) => ({
      data: { conversationId, ...presentAnswer(answer) },
    }),
  }),
  list: defineOperation({
    id: "listConversations",
    path: "/agent/conversations",
    summary: "Your conversations, latest first",
    service: listConversations,
    reply: z.object({
      data: z.array(z.object({ id: z.string(), title: z.string(), updatedAt: time })),
      nextPage,
    }),
    present: ({ items, page, hasNext }) => ({
      data: items.map(({ updatedAtMs, ...rest }) => ({
        ...rest,
        updatedAt: toIsoTime(updatedAtMs),
      })),
      nextPage: hasNext ? page + 1 : null,
    }),
  }),
  read: defineOperation({
    id: "getConversation",
    path: "/agent/conversations/{conversation}",
    summary: "A conversation's latest turns, oldest first; later pages go back in time",
    service: readConversation,
    reply: z.object({ data: z.array(turn), nextPage }),
    present: ({ turns, page, hasOlder }) => ({
      data: turns.map(({ question, askedAtMs, answer }) => ({
        question,
        askedAt: toIsoTime(askedAtMs),
        answer: answer && presentAnswer(answer),
      })),
      nextPage: hasOlder ? page + 1 : null,
    }),
  }),
};
