import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { EXIT_LABELS, formatAmount } from "~/copy/backtests/describe";
import { formatDateTime, formatPrice } from "~/copy/format";
import type { Deal } from "~/domain/backtests/deals";
import type { BacktestSpec } from "~/domain/backtests/spec";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";
import { Change } from "~/ui/change";
import { SideBadge } from "~/ui/signals/signal-table";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { TextLink } from "~/ui/text-link";
import { useTimeZone } from "../../../root-data";

const CANDLES_AFTER_EXIT = 12;

export function DealTable({ spec, deals }: { spec: BacktestSpec; deals: Deal[] }): ReactElement {
  return (
    <Table label="Trades">
      <TableHead>
        <HeaderCell>Entrée</HeaderCell>
        <HeaderCell>Sens</HeaderCell>
        <HeaderCell numeric>Prix d'entrée</HeaderCell>
        <HeaderCell>Sortie</HeaderCell>
        <HeaderCell numeric>Prix de sortie</HeaderCell>
        <HeaderCell>Motif</HeaderCell>
        <HeaderCell numeric>Résultat net</HeaderCell>
        <HeaderCell numeric>Rendement</HeaderCell>
      </TableHead>
      <tbody>
        {deals.map((deal) => (
          <DealRow key={deal.entryTimeMs} spec={spec} deal={deal} />
        ))}
      </tbody>
    </Table>
  );
}

function DealRow({ spec, deal }: { spec: BacktestSpec; deal: Deal }): ReactElement {
  const { side, entryTimeMs, entryPrice, exit } = deal;
  const timeZone = useTimeZone();
  const charted = new URLSearchParams(useSearchParams()[0]);
  const untilMs = (exit?.timeMs ?? entryTimeMs) + CANDLES_AFTER_EXIT * TIMEFRAME_MS[spec.timeframe];
  charted.set("until", String(untilMs));
  return (
    <Row>
      <Cell>
        <TextLink to={`?${charted}`}>{formatDateTime(entryTimeMs, timeZone)}</TextLink>
      </Cell>
      <Cell>
        <SideBadge side={side} />
      </Cell>
      <Cell numeric>{formatPrice(entryPrice)}</Cell>
      {exit ? (
        <>
          <Cell>{formatDateTime(exit.timeMs, timeZone)}</Cell>
          <Cell numeric>{formatPrice(exit.price)}</Cell>
          <Cell>{EXIT_LABELS[exit.reason]}</Cell>
          <Cell numeric>{formatAmount(exit.profit, spec.quote, true)}</Cell>
          <Cell numeric>
            <Change fraction={exit.change} />
          </Cell>
        </>
      ) : (
        <Cell colSpan={5} className="text-muted">
          Encore en position à la fin de la période
        </Cell>
      )}
    </Row>
  );
}
