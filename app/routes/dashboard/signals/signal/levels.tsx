import type { ReactElement } from "react";
import { formatDateTime, formatNumber, formatPercent, formatPrice } from "~/copy/format";
import { formatR, openLabel, SIGNALS, STATUS_LABELS } from "~/copy/signals";
import { resultInR } from "~/domain/signals/record";
import { type Outcome, riskFraction } from "~/domain/signals/signal";
import { Change } from "~/ui/change";
import type { ListedSignal } from "~/ui/signals/signal-table";
import { Stat } from "~/ui/stat";
import { useTimeZone } from "../../../root-data";

export function Levels({ signal }: { signal: ListedSignal }): ReactElement {
  const { entry, stop, target, expiresAtMs, outcome } = signal;
  const timeZone = useTimeZone();
  const reward = Math.abs(target - entry) / entry;
  const ratio = formatNumber(reward / riskFraction(signal), { decimals: 1 });
  return (
    <div className="space-y-3">
      <div className="grid grid-cols-2 gap-3 sm:gap-4 lg:grid-cols-4">
        <Stat label="Entrée" value={formatPrice(entry)} hint="Clôture de la bougie" />
        <Stat
          label="Stop"
          value={formatPrice(stop)}
          hint={`À ${formatPercent(riskFraction(signal))}`}
        />
        <Stat
          label="Objectif"
          value={formatPrice(target)}
          hint={`À ${formatPercent(reward)}, ${ratio} fois le risque`}
        />
        {outcome ? (
          <Stat
            label="Résultat après frais"
            value={<Change fraction={outcome.netReturn} />}
            hint={`${STATUS_LABELS[outcome.status]}, ${formatR(resultInR({ ...signal, ...outcome }))}`}
          />
        ) : (
          <Stat
            label="Résultat"
            value={openLabel(signal)}
            hint={`Échéance le ${formatDateTime(expiresAtMs, timeZone)}`}
          />
        )}
      </div>
      <p className="text-[0.8125rem]/5 text-muted">
        {SIGNALS.costs} {outcome && describeFills(outcome, timeZone)}
      </p>
    </div>
  );
}

function describeFills({ fills, closedAtMs, unpriced }: Outcome, timeZone: string): string {
  if (unpriced) return SIGNALS.unpriced;
  if (!fills) return "Aucune bougie n'est venue avant l'échéance : le signal n'a pas été exécuté.";
  const closed = formatDateTime(closedAtMs, timeZone);
  return `Entré à ${formatPrice(fills.entry)}, sorti à ${formatPrice(fills.exit)} dans la bougie close le ${closed}.`;
}
