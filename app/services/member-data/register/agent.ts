import { conversations, turns } from "~db/schema/agent";
import { holdingsConsents, ownInstructions } from "~db/schema/agent-model";
import { byId, type Holding, holding } from "../holding";

export const AGENT_DATA: Holding[] = [
  holding(conversations, byId(conversations.userId), ["id", "title", "createdAtMs"]),
  holding(
    turns,
    byId(turns.userId),
    ["conversationId", "question", "specialist", "askedAtMs", "answer"],
    { pageRows: 50 },
  ),
  holding(ownInstructions, byId(ownInstructions.userId), ["specialist", "text"]),
  holding(holdingsConsents, byId(holdingsConsents.userId), ["host", "agreedAtMs"]),
];
