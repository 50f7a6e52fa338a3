import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { SIGNALS } from "~/copy/signals";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import type { Shelf } from "~/domain/signals/signal";
import type { StrategyRecord } from "~/services/signals/records.server";
import { Card, CardHeader } from "~/ui/card";
import { RecordTable } from "~/ui/signals/record-table";

type StrategiesCardProps = { shelf: Shelf; strategies: StrategyRecord[] };

export function StrategiesCard({ shelf, strategies }: StrategiesCardProps): ReactElement {
  const title = `Bilan par stratégie, ${shelf === "replayed" ? "sur l'historique rejoué" : "en direct"}`;
  const lines = strategies.map((strategy) => ({
    key: `${strategy.id} ${strategy.version}`,
    title: <StrategyTitle shelf={shelf} strategy={strategy} />,
    record: strategy.record,
  }));
  return (
    <Card>
      <CardHeader title={title} description={`${SIGNALS.costs} ${SIGNALS.unitR}`} />
      <RecordTable label={title} heading="Stratégie" lines={lines} />
    </Card>
  );
}

function StrategyTitle(props: { shelf: Shelf; strategy: StrategyRecord }): ReactElement {
  const { id, version, timeframes } = props.strategy;
  const { name, idea } = STRATEGY_TEXTS[id];
  return (
    <div className="min-w-32">
      <Link to={`?view=${props.shelf}&strategy=${id}`} className="mr-2 font-medium hover:underline">
        {name}
      </Link>{" "}
      <span className="whitespace-nowrap text-faint text-xs">
        v{version} · {timeframes.join(", ") || "remplacée"}
      </span>
      <p className="mt-0.5 text-muted text-xs max-sm:hidden">{idea}</p>
    </div>
  );
}
