import type { PriceKind } from "~/domain/markets/sources";

export const MARKETS = {
  otherKind: (refused: PriceKind): string =>
    refused === "simulated"
      ? "Cette base contient des prix réels : elle refuse les prix simulés."
      : "Cette base contient des prix simulés : elle refuse les prix réels.",
  noSimulationDeployed: "Un site déployé ne reçoit jamais de prix simulés.",
  concurrentWrite: "Ce marché est en cours de mise à jour. Réessayez dans un instant.",
  badSymbol: "Un marché s'écrit comme BTC-USDT.",
};
