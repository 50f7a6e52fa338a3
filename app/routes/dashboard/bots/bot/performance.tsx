import type { ReactElement } from "react";
import { formatProfit, formatQuote } from "~/copy/bots/journal";
import { formatDateTime, formatNumber, formatPercent, plural } from "~/copy/format";
import { parseSymbol } from "~/domain/markets/symbol";
import { SMALL_SAMPLE } from "~/domain/signals/record";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { LineChart } from "~/ui/charts/line-chart";
import { usePrivateText } from "~/ui/private";
import { Stat } from "~/ui/stat";
import type { BotView } from "./view";

export function Performance({ bot }: Pick<BotView, "bot">): ReactElement {
  const { symbol, capital, state, curve, timeZone } = bot;
  const { equity, tally, watch } = state;
  const mask = usePrivateText();
  const held = (amount: number): string => mask(formatQuote(amount, symbol));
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
          label={`Valeur en ${parseSymbol(symbol)?.quote}`}
          value={mask(formatNumber(equity, { decimals: 2 }))}
          hint={`Départ : ${held(capital)}`}
        />
        <Stat
          label="Résultat"
          value={<Change fraction={equity / capital - 1} />}
          hint={mask(formatProfit(equity - capital, symbol))}
        />
        <Stat
          label="Drawdown en cours"
          value={formatPercent(Math.max(0, 1 - equity / watch.peakEquity))}
          hint={`Plus haut : ${held(Math.max(equity, watch.peakEquity))}`}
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
              label={`Valeur du compte, de ${held(capital)} à ${held(equity)}`}
              curves={[{ label: "Valeur", tone: "accent", points, filled: true }]}
              formatValue={(value) => mask(formatNumber(value))}
              timeZone={timeZone}
            />
          </CardBody>
        </Card>
      )}
    </>
  );
}
