export const SPECIALISTS = [
  "alpha-analyst",
  "signal-master",
  "guardian-risk",
  "opportunity-hunter",
] as const;

export type Specialist = (typeof SPECIALISTS)[number];
