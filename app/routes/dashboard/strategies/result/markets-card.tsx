import type { ReactElement } from "react";
import { formatNumber, formatPercent } from "~/copy/format";
import type { MarketFigures } from "~/domain/backtests/play-market";
import { stakeOf } from "~/domain/backtests/spec";
import type { Backtest } from "~/services/backtests/rows.server";
import { Card, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { TextLink } from "~/ui/text-link";
import { backtestPath } from "../paths";

export function MarketsCard({
  backtest,
  markets,
}: {
  backtest: Backtest;
  markets: MarketFigures[];
}): ReactElement {
  const stake = stakeOf(backtest.spec);
  return (
    <Card>
      <CardHeader
        title="Par marché"
        description="Aucune bougie manquante n'est inventée. Une entrée est écartée quand son stop ou son objectif ne peut pas être placé, ou qu'elle ne peut pas être exécutée."
      />
      <Table label="Par marché">
        <TableHead>
          <HeaderCell>Marché</HeaderCell>
          <HeaderCell numeric>Rendement</HeaderCell>
          <HeaderCell numeric>En conservant</HeaderCell>
          <HeaderCell numeric>Trades</HeaderCell>
          <HeaderCell numeric>Entrées écartées</HeaderCell>
          <HeaderCell numeric>Exposition</HeaderCell>
          <HeaderCell numeric>Bougies</HeaderCell>
          <HeaderCell numeric>Manquantes</HeaderCell>
        </TableHead>
        <tbody>
          {markets.map((market, rank) => (
            <Row key={market.symbol}>
              <Cell>
                <TextLink to={`${backtestPath(backtest.id)}/trades?market=${rank}`}>
                  {market.symbol}
                </TextLink>
              </Cell>
              <Cell numeric>
                <Change fraction={market.finalEquity / stake - 1} decimals={1} />
              </Cell>
              <Cell numeric>
                <Change fraction={market.holdEquity / stake - 1} decimals={1} />
              </Cell>
              <Cell numeric>{formatNumber(market.closedTrades)}</Cell>
              <Cell numeric>{formatNumber(market.droppedEntries)}</Cell>
              <Cell numeric>{formatPercent(market.exposure, { decimals: 0 })}</Cell>
              <Cell numeric>{formatNumber(market.candles)}</Cell>
              <Cell numeric>{formatNumber(market.missingCandles)}</Cell>
            </Row>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
