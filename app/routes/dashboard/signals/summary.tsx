import type { ReactElement } from "react";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import type { Shelf } from "~/domain/signals/signal";
import type { StrategyId } from "~/domain/strategies/catalogue";
import type { Records } from "~/services/signals/records.server";
import { RecordStats } from "~/ui/signals/record-stats";

type SummaryProps = { shelf: Shelf; records: Records; strategy: StrategyId | undefined };

/** Follows the filter by strategy, whose latest version it shows, and no other filter. */
export function Summary({ shelf, records, strategy }: SummaryProps): ReactElement | null {
  const chosen = records.strategies.findLast(({ id }) => id === strategy);
  const record = chosen ? chosen.record : records.overall;
  if (!record) return null;
  const origin = shelf === "replayed" ? "Bilan rejoué" : "Bilan en direct";
  const subject = chosen ? STRATEGY_TEXTS[chosen.id].name : "toutes stratégies";
  return (
    <section>
      <h2 className="mb-2 text-muted text-sm">
        {origin} : {subject}, tous marchés
      </h2>
      <RecordStats record={record} />
    </section>
  );
}
