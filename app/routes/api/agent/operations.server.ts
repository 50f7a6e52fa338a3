import * as z from "zod";
import { toIsoTime } from "~/domain/iso-time";
import { askAgent } from "~/services/agent/ask.server";
import { listConversationsByCursor, listTurns } from "~/services/agent/list-by-cursor.server";
import { defineOperation } from "../operation.server";
import { time } from "../time-field";
import { answerReply, presentAnswer } from "./answer-reply";

const nextCursor = z.string().nullable();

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
    createsOnce: true,
    service: askAgent,
    reply: z.object({ data: answerReply.extend({ conversationId: z.string() }) }),
    present: ({ conversationId, answer }) => ({
      data: { conversationId, ...presentAnswer(answer) },
    }),
  }),
  list: defineOperation({
    id: "listConversations",
    path: "/agent/conversations",
    summary: "Your conversations, by their last question, oldest first",
    service: listConversationsByCursor,
    reply: z.object({
      data: z.array(z.object({ id: z.string(), title: z.string(), updatedAt: time })),
      nextCursor,
    }),
    present: ({ rows, nextCursor }) => ({
      data: rows.map(({ updatedAtMs, ...rest }) => ({
        ...rest,
        updatedAt: toIsoTime(updatedAtMs),
      })),
      nextCursor,
    }),
  }),
  read: defineOperation({
    id: "getConversation",
    path: "/agent/conversations/{conversation}",
    summary: "A conversation's turns, oldest first",
    service: listTurns,
    reply: z.object({ data: z.array(turn), nextCursor }),
    present: ({ rows, nextCursor }) => ({
      data: rows.map(({ question, askedAtMs, answer }) => ({
        question,
        askedAt: toIsoTime(askedAtMs),
        answer: answer && presentAnswer(answer),
      })),
      nextCursor,
    }),
  }),
};
