import type { OutboundProblem } from "../outbound-problems";

/** `kraken-ticks` is Kraken's WebSocket, which fails apart from its REST API. */
export const PROVIDERS = ["kraken", "kraken-ticks", "coinbase", "ecb"] as const;
export type Provider = (typeof PROVIDERS)[number];

export type ProviderHealth = {
  name: Provider;
  answeredAtMs: number | null;
  failedAtMs: number | null;
  problem: OutboundProblem | null;
  error: string | null;
};

export type Outage = { name: Provider; problem: OutboundProblem };

/** The providers whose last call failed. */
export function findOutages(providers: readonly ProviderHealth[]): Outage[] {
  return providers.flatMap(({ name, answeredAtMs, failedAtMs, problem }) =>
    problem && (failedAtMs ?? 0) > (answeredAtMs ?? 0) ? [{ name, problem }] : [],
  );
}
