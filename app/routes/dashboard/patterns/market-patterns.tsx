import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { PATTERN_TEXTS } from "~/copy/patterns/names";
import { TIMEFRAME_MS, type Timeframe } from "~/domain/candles/timeframe";
import type { Occurrence } from "~/domain/patterns/occurrence";
import { Badge } from "~/ui/badge";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { useTimeZone } from "../../root-data";
import { DirectionLabel } from "./badges";
import { occurrencePath } from "./occurrence-path";

type MarketPatternsProps = { symbol: string; timeframe: Timeframe; patterns: Occurrence[] };

export function MarketPatterns({ symbol, timeframe, patterns }: MarketPatternsProps): ReactElement {
  const timeZone = useTimeZone();
  return (
    <Card>
      <CardHeader
        title="Figures récentes"
        description="Numérotées sur le graphique. Ouvrez-en une pour voir son tracé et son bilan."
      />
      {patterns.length === 0 && (
        <CardBody className="text-muted text-sm">
          Aucune sur les dernières bougies. Essayez une autre unité de temps.
        </CardBody>
      )}
      <ul className="divide-y text-sm">
        {patterns.map(({ pattern, direction, timeMs }, position) => (
          <li key={`${timeMs} ${pattern}`} className="flex items-center gap-3 px-4 py-3 sm:px-5">
            <Badge tone="accent" className="tabular-nums">
              {position + 1}
            </Badge>
            <div className="min-w-0 flex-1">
              <Link
                to={occurrencePath({ symbol, timeframe, timeMs, pattern })}
                className="font-medium text-accent hover:underline"
              >
                {PATTERN_TEXTS[pattern].name}
              </Link>
              <p className="text-faint text-xs/5">
                Clôture du {formatDateTime(timeMs + TIMEFRAME_MS[timeframe], timeZone)}
              </p>
            </div>
            <DirectionLabel direction={direction} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
