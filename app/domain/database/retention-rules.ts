import { DAY_MS, HOUR_MS } from "../durations";
import { DRAFT_LIFE_HOURS, STAGING_LIFE_MS } from "../imports/plan/drafts";
import { KEPT_DAYS } from "../intel/sources";
import { RETENTION_DAYS } from "../retention";

const KEPT_FOR_DAYS = {
  ...RETENTION_DAYS,
  ...KEPT_DAYS,
  emailToken: RETENTION_DAYS.settledMail,
  emailChange: RETENTION_DAYS.settledMail,
  importDraft: (DRAFT_LIFE_HOURS * HOUR_MS) / DAY_MS,
  stagedImport: STAGING_LIFE_MS / DAY_MS,
  // These carry their own expiry.
  session: 0,
  throttle: 0,
  telegramInvitation: 0,
};

export type RetentionRule = keyof typeof KEPT_FOR_DAYS;

export const RETENTION_RULES = Object.keys(KEPT_FOR_DAYS) as RetentionRule[];

export function keptForMs(rule: RetentionRule): number {
  return Math.round(KEPT_FOR_DAYS[rule] * DAY_MS);
}
