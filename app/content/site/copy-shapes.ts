export type Heading = { eyebrow: string; title: string; lead: string };

/** A short claim. `isSoon` comes from the availability table. */
export type Point = { title: string; text: string; isSoon?: boolean; isBeta?: boolean };
