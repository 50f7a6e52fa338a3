export const AGENT_PATH = "/dashboard/ai-agent";
export const HISTORY_PATH = "/dashboard/conversation-history";
export const STREAM_PATH = `${AGENT_PATH}/stream`;
export const PREFERENCES_PATH = `${AGENT_PATH}/settings`;

export function conversationPath(conversationId: string): string {
  return `${AGENT_PATH}?conversation=${conversationId}`;
}

export function turnPath(turn: { conversationId: string; turnId: number }): string {
  return `${conversationPath(turn.conversationId)}#turn-${turn.turnId}`;
}
