import { DAY_MS } from "../durations";

/** How many posts used a hashtag on one UTC day. */
export type MentionDay = { dayMs: number; uses: number };

export type MentionPace = {
  /** Posts a day since yesterday began. */
  perDay: number;
  /** Posts a day before that. Null without enough days. */
  usualPerDay: number | null;
  /** Null where the usual count is too small for a ratio to mean anything. */
  ratio: number | null;
};

/** Only hashtags that mean nothing else: #sol and #link would count soil and links. */
export const HASHTAGS: Readonly<Record<string, string>> = {
  BTC: "bitcoin",
  ETH: "ethereum",
  SOL: "solana",
  XRP: "xrp",
  DOGE: "dogecoin",
  ADA: "cardano",
  LTC: "litecoin",
  XMR: "monero",
};

const MIN_USUAL_DAYS = 3;
const MIN_USUAL_PER_DAY = 5;

/** Today alone would say little just after midnight, so it is counted with yesterday. */
export function mentionPace(days: readonly MentionDay[], readAtMs: number): MentionPace {
  const sinceMs = (Math.floor(readAtMs / DAY_MS) - 1) * DAY_MS;
  const earlier = days.filter(({ dayMs }) => dayMs < sinceMs);
  const perDay = (total(days) - total(earlier)) / ((readAtMs - sinceMs) / DAY_MS);
  const usualPerDay = earlier.length >= MIN_USUAL_DAYS ? total(earlier) / earlier.length : null;
  const ratio = usualPerDay && usualPerDay >= MIN_USUAL_PER_DAY ? perDay / usualPerDay : null;
  return { perDay, usualPerDay, ratio };
}

function total(days: readonly MentionDay[]): number {
  return days.reduce((sum, { uses }) => sum + uses, 0);
}
