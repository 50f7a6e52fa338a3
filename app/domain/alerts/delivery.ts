import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../durations";

/** The channels that a member connects. Email needs no connecting. */
export const CHAT_CHANNELS = ["telegram", "discord"] as const;
export type ChatChannel = (typeof CHAT_CHANNELS)[number];

export const CHANNELS = ["email", ...CHAT_CHANNELS] as const;
export type Channel = (typeof CHANNELS)[number];

/** An email that is `in-outbox` has its real state there. */
export const MESSAGE_STATUSES = [
  "pending",
  "held",
  "in-outbox",
  "sent",
  "failed",
  "expired",
] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

export const MESSAGE_CAUSES = [
  "not-connected",
  "address-refused",
  "bot-unusable",
  "message-refused",
  "rate-limited",
  "unreachable",
] as const;
export type MessageCause = (typeof MESSAGE_CAUSES)[number];

/** How long a message is tried for, from the firing or from the end of the quiet hours. */
export const MESSAGE_LIFE_MS = 6 * HOUR_MS;

export function retryPauseMs(attempts: number): number {
  return Math.min(2 ** attempts * SECOND_MS, 15 * MINUTE_MS);
}

/** Only a fault in the member's own address switches their channel off. */
export function causeOfRejection(channel: ChatChannel, httpStatus: number | null): MessageCause {
  const addressFaults = channel === "discord" ? [401, 403, 404] : [400, 403];
  if (addressFaults.includes(httpStatus ?? 0)) return "address-refused";
  return httpStatus === 401 || httpStatus === 404 ? "bot-unusable" : "message-refused";
}

/** From a sender's reason, such as `Discord (404)`; null when there was no answer. */
export function httpStatusIn(reason: string): number | null {
  return Number(/\((\d{3})\)$/.exec(reason)?.[1]) || null;
}
