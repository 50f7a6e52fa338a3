import { foldAccents } from "../fold-accents";

export const REPORT_REASONS = ["scam", "abuse", "spam", "personal-data", "other"] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const SUSPENSION_DAYS = [1, 7, 30, 3650] as const;

export const MAX_OPEN_IDEAS = 5;

/** Latin letters only: another alphabet could imitate someone else's name. */
export const PSEUDONYM = /^[a-z0-9][a-z0-9._-]{1,22}[a-z0-9]$/;

const STAFF_WORDS = /admin|moderat|support|officiel|equipe/;

/** What makes two pseudonyms the same: `Jean.Luc` and `jean_luc` are one. */
export function pseudonymKey(pseudonym: string): string {
  return foldAccents(pseudonym).replace(/[^a-z0-9]/g, "");
}

/** Scammers pose as the staff. */
export function soundsOfficial(pseudonym: string, siteName: string): boolean {
  const key = pseudonymKey(pseudonym);
  return STAFF_WORDS.test(key) || key === pseudonymKey(siteName);
}
