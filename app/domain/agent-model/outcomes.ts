import type { OutboundProblem } from "../outbound-problems";

/** Why the built-in analyst answered in a model's place. */
export type Setback = OutboundProblem | "capped" | "needs-consent" | "empty" | "internal";

export type Outcome = "running" | "answered" | "stopped" | Setback;
