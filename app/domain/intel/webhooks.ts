export const WEBHOOK_KINDS = ["signed", "tradingview"] as const;
export type WebhookKind = (typeof WEBHOOK_KINDS)[number];

export const DELIVERY_STATUSES = ["pending", "published", "rejected", "withdrawn"] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const WEBHOOK_LIMITS = { bytes: 16 * 1024, depth: 8, perMinute: 120 } as const;

/**
 * TradingView sends no id, so a retry is the same text again within this long. It is under a
 * minute because an alert on one-minute candles may fire with each of them.
 */
export const RETRY_WINDOW_SECONDS = 30;
