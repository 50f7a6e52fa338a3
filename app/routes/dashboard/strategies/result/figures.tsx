import type { ReactElement } from "react";
import { formatAmount } from "~/copy/backtests/describe";
import { formatNumber, formatPercent, plural } from "~/copy/format";
import type { Summary } from "~/domain/backtests/report";
import { Change } from "~/ui/change";
import { Stat } from "~/ui/stat";

const TENTHS = { decimals: 1 };
const SIGNED = { decimals: 1, signed: true };
const RATIO = { decimals: 2 };

export function Figures({ summary, quote }: { summary: Summary; quote: string }): ReactElement {
  const { buyAndHold: hold, closedTrades, winRate } = summary;
  const held = (figure: string): string => `En conservant : ${figure}`;
  const wins = winRate === null ? "" : `, dont ${formatPercent(winRate, { decimals: 0 })} gagnants`;
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-5">
      <Stat
        label={`Capital final (${quote})`}
        value={formatNumber(summary.finalEquity, RATIO)}
        hint={held(formatNumber(hold.finalEquity, RATIO))}
      />
      <Stat
        label="Rendement"
        value={<Change fraction={summary.totalReturn} decimals={1} />}
        hint={held(formatPercent(hold.totalReturn, SIGNED))}
      />
      <Stat
        label="Pire baisse"
        value={formatPercent(-summary.maxDrawdown, TENTHS)}
        hint={held(formatPercent(-hold.maxDrawdown, TENTHS))}
      />
      <Stat
        label="Ratio de Sharpe"
        value={formatNumber(summary.sharpe, RATIO)}
        hint={held(formatNumber(hold.sharpe, RATIO))}
      />
      <Stat
        label="Ratio de Sortino"
        value={formatNumber(summary.sortino, RATIO)}
        hint={held(formatNumber(hold.sortino, RATIO))}
      />
      <Stat
        label="Espérance par trade"
        value={<Change fraction={summary.expectancy} />}
        hint={`Après frais. ${plural(closedTrades, "trade")} clos${wins}`}
      />
      <Stat
        label="Rendement annuel"
        value={<Change fraction={summary.annualReturn} decimals={1} />}
        hint={
          hold.annualReturn === null
            ? "Demande un an d'historique"
            : held(formatPercent(hold.annualReturn, SIGNED))
        }
      />
      <Stat
        label="Facteur de profit"
        value={formatNumber(summary.profitFactor, RATIO)}
        hint="Les gains divisés par les pertes"
      />
      <Stat
        label="Exposition"
        value={formatPercent(summary.exposure, { decimals: 0 })}
        hint="La part du temps en position"
      />
      <Stat
        label="Frais payés"
        value={formatAmount(summary.feesPaid, quote)}
        hint="Le glissement est compté dans les prix"
      />
    </div>
  );
}
