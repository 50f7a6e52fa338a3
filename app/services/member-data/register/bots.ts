import { botEvents, bots } from "~db/schema/bots";
import { webhookEndpoints, webhookMessages } from "~db/schema/outgoing-webhooks";
import { byId, type Holding, holding, through } from "../holding";

export const BOT_DATA: Holding[] = [
  holding(bots, byId(bots.userId), [
    "id",
    "name",
    "symbol",
    "timeframe",
    "isSimulated",
    "origin",
    "recipe",
    "mode",
    "capital",
    "status",
    "state",
    "createdAtMs",
  ]),
  holding(botEvents, through(botEvents.botId, bots.id, byId(bots.userId)), [
    "botId",
    "atMs",
    "event",
  ]),
  holding(webhookEndpoints, byId(webhookEndpoints.userId), ["topic", "host"]),
  holding(webhookMessages, byId(webhookMessages.userId), ["id", "body", "status", "createdAtMs"]),
];
