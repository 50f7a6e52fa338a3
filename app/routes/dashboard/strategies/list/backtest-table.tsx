import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { describeScope } from "~/copy/backtests/describe";
import { formatNumber, formatShare } from "~/copy/format";
import type { Backtest } from "~/services/backtests/rows.server";
import { Change } from "~/ui/change";
import { Checkbox } from "~/ui/controls/checkbox";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { backtestPath } from "../paths";
import { StatusBadge } from "../status-badge";

export function BacktestTable({ backtests }: { backtests: Backtest[] }): ReactElement {
  return (
    <Table label="Vos backtests">
      <TableHead>
        <HeaderCell className="w-0">
          <span className="sr-only">À comparer</span>
        </HeaderCell>
        <HeaderCell className="max-sm:px-0">Backtest</HeaderCell>
        <HeaderCell className="max-sm:hidden">Verdict</HeaderCell>
        <HeaderCell numeric>Rendement</HeaderCell>
        <HeaderCell numeric>En conservant</HeaderCell>
        <HeaderCell numeric>Pire baisse</HeaderCell>
        <HeaderCell numeric>Trades</HeaderCell>
      </TableHead>
      <tbody>
        {backtests.map((backtest) => (
          <BacktestRow key={backtest.id} backtest={backtest} />
        ))}
      </tbody>
    </Table>
  );
}

function BacktestRow({ backtest }: { backtest: Backtest }): ReactElement {
  const { id, name, spec, summary } = backtest;
  return (
    <Row>
      <Cell>
        {summary && (
          <Checkbox name="id" value={id} label={<span className="sr-only">Comparer {name}</span>} />
        )}
      </Cell>
      <Cell className="min-w-44 whitespace-normal max-sm:px-0 sm:min-w-56">
        <Link to={backtestPath(id)} className="wrap-anywhere font-medium hover:underline">
          {name}
        </Link>
        <p className="mt-0.5 text-muted text-xs">{describeScope(spec)}</p>
        <p className="mt-1.5 sm:hidden">
          <StatusBadge backtest={backtest} />
        </p>
      </Cell>
      <Cell className="max-sm:hidden">
        <StatusBadge backtest={backtest} />
      </Cell>
      <Cell numeric>
        <Change fraction={summary?.totalReturn ?? null} decimals={1} />
      </Cell>
      <Cell numeric>
        <Change fraction={summary?.buyAndHold.totalReturn ?? null} decimals={1} />
      </Cell>
      <Cell numeric>{formatShare(summary && -summary.maxDrawdown)}</Cell>
      <Cell numeric>{formatNumber(summary?.closedTrades ?? null)}</Cell>
    </Row>
  );
}
