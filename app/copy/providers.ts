import type { Outage, Provider } from "~/domain/markets/providers";
import type { OutboundProblem } from "~/domain/outbound-problems";

export const PROVIDER_NAMES: Readonly<Record<Provider, string>> = {
  kraken: "Kraken",
  "kraken-ticks": "Le flux en direct de Kraken",
  coinbase: "Coinbase",
  ecb: "La Banque centrale européenne",
};

const PROBLEMS: Readonly<Record<OutboundProblem, string>> = {
  unreachable: "est injoignable",
  timeout: "ne répond pas",
  unavailable: "est indisponible",
  "rate-limited": "limite nos appels",
  refused: "refuse nos appels",
  "too-large": "envoie une réponse trop volumineuse",
  malformed: "envoie une réponse illisible",
};

export function describeOutage({ name, problem }: Outage): string {
  return `${PROVIDER_NAMES[name]} ${PROBLEMS[problem]}.`;
}
