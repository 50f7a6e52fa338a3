/** The explanation says what is seen and how it is traditionally read. It promises nothing. */
export type PatternText = { name: string; explanation: string };
