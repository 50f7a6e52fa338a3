import type { ReactElement } from "react";
import { type CandleSource, isFileSource, priceKindOf } from "~/domain/markets/sources";
import { Notice } from "~/ui/notice";

/** Heads every page that shows prices, given their sources. Live prices need no banner. */
export function SourceBanner({ sources }: { sources: CandleSource[] }): ReactElement | null {
  if (sources.some((source) => priceKindOf(source) === "simulated")) {
    return (
      <Notice tone="warning">
        <strong className="font-medium">Marché simulé.</strong> Les actifs existent, mais leurs
        prix, leurs volumes et le taux de l'euro sont inventés.
      </Notice>
    );
  }
  if (sources.length === 0 || !sources.every(isFileSource)) return null;
  return (
    <Notice>
      <strong className="font-medium">Données historiques.</strong> Prix et lectures sont arrêtés à
      la dernière bougie de chaque marché : ce ne sont pas les cours actuels.
    </Notice>
  );
}
