import type { ReactElement } from "react";
import { formatProfit, formatQuote } from "~/copy/bots/journal";
import { formatDateTime, formatNumber, formatPercent, plural } from "~/copy/format";
import { SMALL_SAMPLE } from "~/domain/signals/record";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { LineChart } from "~/ui/charts/line-chart";
import { Stat } from "~/ui/stat";
import type { BotView } from "./view";

export function Performance({ bot }: Pick<BotView, "bot">): ReactElement {
  const { symbol, capital, state, curve, timeZone } = bot;
  const { equity, tally, watch } = state;
  const points = curve.map(([timeMs, value]) => ({ timeMs, value }));
  const sample = [
    plural(tally.count, "trade"),
    tally.count > 0 && `réussite ${formatPercent(tally.wins / tally.count, { decimals: 0 })}`,
    tally.count < SMALL_SAMPLE && "trop peu pour conclure",
  ];
  return (
    <>
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat
          label="Valeur du compte"
          value={formatQuote(equity, symbol)}
          hint={`Départ : ${formatQuote(capital, symbol)}`}
        />
        <Stat
          label="Résultat"
          value={<Change fraction={equity / capital - 1} />}
          hint={formatProfit(equity - capital, symbol)}
        />
        <Stat
          label="Drawdown en cours"
          value={formatPercent(Math.max(0, 1 - equity / watch.peakEquity))}
          hint={`Plus haut : ${formatQuote(Math.max(equity, watch.peakEquity), symbol)}`}
        />
        <Stat
          label="Espérance après frais"
          value={<Change fraction={tally.count > 0 ? tally.totalReturn / tally.count : null} />}
          hint={sample.filter(Boolean).join(", ")}
        />
      </div>
      {curve.some(([, value]) => value !== capital) && (
        <Card>
          <CardHeader
            title="Valeur du compte fictif"
            description={`Aux clôtures, jusqu'au ${formatDateTime(curve.at(-1)?.[0] ?? null, timeZone)}.`}
          />
          <CardBody>
            <LineChart
              label={`Valeur du compte, de ${formatQuote(capital, symbol)} à ${formatQuote(equity, symbol)}`}
              curves={[{ label: "Valeur", tone: "accent", points, filled: true }]}
              formatValue={(value) => formatNumber(value)}
              timeZone={timeZone}
            />
          </CardBody>
        </Card>
      )}
    </>
  );
}
