export type Heading = { eyebrow: string; title: string; lead: string };

/** A short claim. */
export type Point = { title: string; text: string; isBeta?: boolean };
