export const WEBHOOK_KINDS = ["signed", "tradingview"] as const;
export type WebhookKind = (typeof WEBHOOK_KINDS)[number];

export const DELIVERY_STATUSES = ["pending", "published", "rejected", "withdrawn"] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];
