/** From 0, extreme fear, to 100, extreme greed. */
export type FearGreedDay = { dayMs: number; value: number };

export type Mood = "extreme-fear" | "fear" | "neutral" | "greed" | "extreme-greed";

export const FEAR_GREED_DAYS = 31;

/** The bounds that alternative.me's own classification follows. */
export function moodOf(value: number): Mood {
  if (value <= 25) return "extreme-fear";
  if (value <= 46) return "fear";
  if (value <= 54) return "neutral";
  return value <= 75 ? "greed" : "extreme-greed";
}
