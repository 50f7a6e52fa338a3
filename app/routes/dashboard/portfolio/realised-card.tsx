import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { knownPart } from "~/copy/ledger/amounts";
import type { Valuation } from "~/domain/portfolio/value";
import { Card, CardHeader } from "~/ui/card";
import { Gain } from "./money";

export function RealisedCard({ realised, currency }: Valuation): ReactElement | null {
  if (realised.length === 0) return null;
  return (
    <Card>
      <CardHeader
        title="Gains réalisés"
        description="Au coût moyen, échanges compris. L'impôt suit une autre méthode."
      />
      <ul className="divide-y text-sm">
        {realised.map(({ asset, realised: gain }) => (
          <li key={asset} className="flex items-baseline gap-3 px-4 py-3 tabular-nums sm:px-5">
            <span className="mr-auto font-medium">{asset}</span>
            {gain.unknownCount > 0 && (
              <span className="text-faint text-xs">
                {plural(gain.unknownCount, "cession")} au gain inconnu
              </span>
            )}
            <Gain amount={knownPart(gain)} currency={currency} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
