import type { ReactElement } from "react";
import type { SeriesKey } from "~/services/markets/chunks.server";
import { ButtonLink } from "~/ui/button";

export function MarketButton({ symbol, timeframe }: SeriesKey): ReactElement {
  return (
    <ButtonLink to={`/dashboard/markets/${symbol}?timeframe=${timeframe}`} variant="secondary">
      Voir le marché
    </ButtonLink>
  );
}
