import { conversations, turns } from "~db/schema/agent";
import { byId, type Holding, holding } from "../holding";

export const AGENT_DATA: Holding[] = [
  holding(conversations, byId(conversations.userId), ["id", "title", "createdAtMs"]),
  holding(
    turns,
    byId(turns.userId),
    ["conversationId", "question", "specialist", "askedAtMs", "answer"],
    { pageRows: 50 },
  ),
];
