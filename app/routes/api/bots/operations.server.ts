import * as z from "zod";
import { explainEvent } from "~/copy/bots/journal";
import { type Fill, fillOf } from "~/domain/bots/journal";
import { toIsoTime } from "~/domain/iso-time";
import { closeBot, pauseBot, resumeBot } from "~/services/bots/control.server";
import { createBot } from "~/services/bots/create.server";
import { listBotsByCursor } from "~/services/bots/list.server";
import { readBot } from "~/services/bots/read.server";
import { readBotJournal, readBotOrders } from "~/services/bots/read-events.server";
import { defineOperation, type Operation } from "../operation.server";
import { botReply, journalReply, orderReply, presentBot, statusReply } from "./replies";

const nextCursor = z.string().nullable();

function command(id: string, verb: string, summary: string, service: typeof pauseBot): Operation {
  return defineOperation({
    id,
    method: "POST",
    path: `/bots/{botId}/${verb}`,
    summary,
    service,
    reply: z.object({ data: statusReply }),
    present: ({ botId, status }) => ({ data: { id: botId, status } }),
  });
}

export const BOT_OPERATIONS = {
  list: defineOperation({
    id: "listBots",
    path: "/bots",
    summary: "Your paper bots, oldest first",
    service: listBotsByCursor,
    reply: z.object({ data: z.array(botReply), nextCursor }),
    present: ({ rows, nextCursor }) => ({ data: rows.map(presentBot), nextCursor }),
  }),
  create: defineOperation({
    id: "createBot",
    method: "POST",
    path: "/bots",
    summary: "Start a paper bot, from a published strategy or a saved backtest",
    createsOnce: true,
    service: createBot,
    reply: z.object({ data: statusReply }),
    present: ({ botId }) => ({ data: { id: botId, status: "running" as const } }),
  }),
  read: defineOperation({
    id: "readBot",
    path: "/bots/{botId}",
    summary: "A bot, with its equity and position",
    service: readBot,
    reply: z.object({ data: botReply }),
    present: (bot) => ({ data: presentBot(bot) }),
  }),
  pause: command("pauseBot", "pause", "Take no more entries; exits go on", pauseBot),
  resume: command("resumeBot", "resume", "Take entries again", resumeBot),
  close: command("closeBot", "close-all", "Close the position and pause", closeBot),
  orders: defineOperation({
    id: "listBotOrders",
    path: "/bots/{botId}/orders",
    summary: "A bot's filled orders, oldest first",
    service: readBotOrders,
    reply: z.object({ data: z.array(orderReply), nextCursor }),
    present: ({ rows, nextCursor }) => ({
      data: rows.map(({ id, event }) => {
        const { timeMs, ...fill } = fillOf(event) as Fill;
        return { id, time: toIsoTime(timeMs), ...fill };
      }),
      nextCursor,
    }),
  }),
  journal: defineOperation({
    id: "listBotJournal",
    path: "/bots/{botId}/journal",
    summary: "A bot's decisions and their reasons, oldest first",
    service: readBotJournal,
    reply: z.object({ data: z.array(journalReply), nextCursor }),
    present: ({ bot, rows, nextCursor }) => ({
      data: rows.map(({ id, atMs, event }) => ({
        id,
        time: toIsoTime(atMs),
        kind: event.kind,
        ...explainEvent(event, bot),
      })),
      nextCursor,
    }),
  }),
};
