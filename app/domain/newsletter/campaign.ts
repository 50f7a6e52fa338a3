import { HOUR_MS, SECOND_MS } from "../durations";

export const CAMPAIGN_STATUSES = ["draft", "sending", "paused", "done"] as const;
export type CampaignStatus = (typeof CAMPAIGN_STATUSES)[number];

export const STOP_CAUSES = ["bounce", "complaint"] as const;
export type StopCause = (typeof STOP_CAUSES)[number];

/** The most that Resend takes in one request. */
export const BATCH_SIZE = 100;
/** A quarter of Resend's two requests a second. */
export const BATCH_PAUSE_MS = 2 * SECOND_MS;
/** Resend forgets an idempotency key after 24 hours. */
export const SAFE_RETRY_MS = 23 * HOUR_MS;

export interface CampaignText {
  subject: string;
  body: string;
  linkLabel: string | null;
  linkUrl: string | null;
}
