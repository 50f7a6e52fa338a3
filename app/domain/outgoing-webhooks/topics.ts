import { HOUR_MS, MINUTE_MS } from "../durations";
import type { Feature } from "../plans";
import type { Settings } from "../settings";

/** A member has at most one address for each topic. */
export const TOPICS = ["orders", "events"] as const;
export type Topic = (typeof TOPICS)[number];

interface TopicRules {
  feature: Feature;
  /** How long after its event a message is still worth sending. */
  lifeMs: number;
  /** Whether the operator lets it out. */
  isOpen(settings: Settings, isLocal: boolean): boolean;
}

export const TOPIC_RULES: Readonly<Record<Topic, TopicRules>> = {
  orders: {
    feature: "bots",
    lifeMs: 30 * MINUTE_MS,
    // Passing orders on may need a MiCA licence, so a deployment must opt in.
    isOpen: ({ bots }, isLocal) => bots.allowsOrderWebhooks ?? isLocal,
  },
  events: { feature: "event-webhooks", lifeMs: 6 * HOUR_MS, isOpen: () => true },
};
