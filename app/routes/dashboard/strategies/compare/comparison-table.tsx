import type { ReactElement, ReactNode } from "react";
import { describeScope, formatAmount } from "~/copy/backtests/describe";
import type { RecipeLine } from "~/copy/describe-recipe";
import { formatNumber, formatPercent, UNKNOWN } from "~/copy/format";
import type { Summary } from "~/domain/backtests/report";
import type { Backtest } from "~/services/backtests/rows.server";
import { Change } from "~/ui/change";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { TextLink } from "~/ui/text-link";
import { backtestPath } from "../paths";
import { StatusBadge } from "../status-badge";

type Compared = Backtest & { settings: RecipeLine[]; heldOutChange: number | null };
type Reader = (summary: Summary, backtest: Compared) => ReactNode;

const RATIO = { decimals: 2 };

const FIGURES: Readonly<Record<string, Reader>> = {
  Verdict: (_, backtest) => <StatusBadge backtest={backtest} />,
  Rendement: ({ totalReturn }) => <Change fraction={totalReturn} />,
  "En conservant": ({ buyAndHold }) => <Change fraction={buyAndHold.totalReturn} />,
  "Période mise de côté": (_, { heldOutChange }) => <Change fraction={heldOutChange} />,
  "Rendement annuel": ({ annualReturn }) => <Change fraction={annualReturn} />,
  "Pire baisse": ({ maxDrawdown }) => formatPercent(-maxDrawdown),
  "Ratio de Sharpe": ({ sharpe }) => formatNumber(sharpe, RATIO),
  "Ratio de Sortino": ({ sortino }) => formatNumber(sortino, RATIO),
  "Trades clos": ({ closedTrades }) => formatNumber(closedTrades),
  "Espérance par trade": ({ expectancy }) => <Change fraction={expectancy} />,
  "Facteur de profit": ({ profitFactor }) => formatNumber(profitFactor, RATIO),
  Exposition: ({ exposure }) => formatPercent(exposure, { decimals: 0 }),
  "Frais payés": ({ feesPaid }, { spec }) => formatAmount(feesPaid, spec.quote),
  "Capital de départ": (_, { spec }) => formatAmount(spec.capital, spec.quote),
  "Marchés et période": (_, { spec }) => describeScope(spec),
};

/** Tells apart two runs of the same name. */
export function letterOf(rank: number): string {
  return "ABCD".charAt(rank);
}

export function ComparisonTable({ backtests }: { backtests: Compared[] }): ReactElement {
  const labels = new Set(backtests.flatMap(({ settings }) => settings.map(({ label }) => label)));
  const settings = [...labels].map((label): [string, Reader] => [
    label,
    (_, backtest) => backtest.settings.find((line) => line.label === label)?.value ?? UNKNOWN,
  ]);
  return (
    <Table label="Comparaison">
      <TableHead>
        <HeaderCell className="whitespace-normal">Mesure ou réglage</HeaderCell>
        {backtests.map(({ id, name }, rank) => (
          <HeaderCell
            key={id}
            className="wrap-anywhere whitespace-normal py-2 max-sm:px-1.5 sm:min-w-44"
          >
            <TextLink to={backtestPath(id)}>
              {letterOf(rank)}. {name}
            </TextLink>
          </HeaderCell>
        ))}
      </TableHead>
      <tbody>
        {[...Object.entries(FIGURES), ...settings].map(([label, read]) => (
          <Row key={label}>
            <HeaderCell scope="row" className="whitespace-normal">
              {label}
            </HeaderCell>
            {backtests.map((backtest) => (
              <Cell
                key={backtest.id}
                className="whitespace-normal tabular-nums max-sm:px-1.5 max-sm:text-xs max-sm:*:whitespace-normal"
              >
                {backtest.summary && read(backtest.summary, backtest)}
              </Cell>
            ))}
          </Row>
        ))}
      </tbody>
    </Table>
  );
}
