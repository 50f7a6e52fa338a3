/** `kraken-ticks` is Kraken's WebSocket, which fails apart from its REST API. */
export const PROVIDERS = ["kraken", "kraken-ticks", "coinbase", "ecb"] as const;
export type Provider = (typeof PROVIDERS)[number];
