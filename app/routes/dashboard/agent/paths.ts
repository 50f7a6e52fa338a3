export const AGENT_PATH = "/dashboard/ai-agent";

export function conversationPath(conversationId: string): string {
  return `${AGENT_PATH}?conversation=${conversationId}`;
}

export function turnPath(turn: { conversationId: string; turnId: number }): string {
  return `${conversationPath(turn.conversationId)}#turn-${turn.turnId}`;
}
