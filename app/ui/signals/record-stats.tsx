import type { ReactElement } from "react";
import { formatNumber, formatShare } from "~/copy/format";
import { formatR, SIGNALS } from "~/copy/signals";
import type { TrackRecord } from "~/domain/signals/record";
import { Stat } from "../stat";
import { Expectancy } from "./expectancy";

export function RecordStats({ record }: { record: TrackRecord }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-3 sm:gap-4 lg:grid-cols-4">
      <Stat
        label="Signaux clôturés"
        value={formatNumber(record.count)}
        hint={record.isSmallSample ? SIGNALS.smallSample : "Perdants compris"}
      />
      <Stat
        label="Taux de réussite"
        value={formatShare(record.winRate)}
        hint="Gagnants après frais"
      />
      <Stat
        label="Espérance"
        value={<Expectancy record={record} />}
        hint={`Par signal, après frais. À risque égal\u00a0: ${formatR(record.expectancyR)}`}
      />
      <Stat
        label="Drawdown maximal"
        value={formatR(record.maxDrawdownR, { signed: false, decimals: 1 })}
        hint="Pire recul du cumul"
      />
    </div>
  );
}
