import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDateTime, plural } from "~/copy/format";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { PATTERN_TEXTS } from "~/copy/patterns/names";
import type { listRecentPatterns } from "~/services/patterns/list-recent.server";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { useTimeZone } from "../../../root-data";
import { DirectionLabel, VerdictBadge } from "../badges";
import { occurrencePath } from "../occurrence-path";

type Item = Awaited<ReturnType<typeof listRecentPatterns>>["items"][number];

/** A table where there is room for one, and stacked rows on a phone. */
export function PatternList({ items }: { items: Item[] }): ReactElement {
  return (
    <div className="border-t">
      <ul className="divide-y md:hidden">
        {items.map((item) => (
          <StackedRow key={item.id} item={item} />
        ))}
      </ul>
      <div className="max-md:hidden">
        <Table label="Figures récentes">
          <TableHead>
            {["Figure", "Marché", "Unité", "Sens", "Confirmée le", "Par le passé"].map((title) => (
              <HeaderCell key={title}>{title}</HeaderCell>
            ))}
          </TableHead>
          <tbody>
            {items.map((item) => (
              <TableRow key={item.id} item={item} />
            ))}
          </tbody>
        </Table>
      </div>
    </div>
  );
}

function TableRow({ item }: { item: Item }): ReactElement {
  const { symbol, timeframe, direction, confirmedAtMs, evidence } = item;
  return (
    <Row>
      <Cell>
        <PatternLink item={item} />
      </Cell>
      <Cell>
        <Link
          to={`/dashboard/markets/${symbol}?timeframe=${timeframe}`}
          className="hover:underline"
        >
          {symbol}
        </Link>
      </Cell>
      <Cell className="text-muted">{TIMEFRAME_NAMES[timeframe]}</Cell>
      <Cell>
        <DirectionLabel direction={direction} />
      </Cell>
      <Cell className="text-muted tabular-nums">
        {formatDateTime(confirmedAtMs, useTimeZone())}
      </Cell>
      <Cell>
        <PastRecord evidence={evidence} />
      </Cell>
    </Row>
  );
}

function StackedRow({ item }: { item: Item }): ReactElement {
  const { symbol, timeframe, direction, confirmedAtMs, evidence } = item;
  return (
    <li className="space-y-1.5 px-4 py-3 text-sm">
      <div className="flex items-start justify-between gap-3">
        <PatternLink item={item} />
        <DirectionLabel direction={direction} />
      </div>
      <p className="text-[0.8125rem] text-muted">
        <span className="text-ink">{symbol}</span> · {TIMEFRAME_NAMES[timeframe]} ·{" "}
        {formatDateTime(confirmedAtMs, useTimeZone())}
      </p>
      <PastRecord evidence={evidence} />
    </li>
  );
}

function PatternLink({ item }: { item: Item }): ReactElement {
  return (
    <Link to={occurrencePath(item)} className="font-medium text-accent hover:underline">
      {PATTERN_TEXTS[item.pattern].name}
    </Link>
  );
}

function PastRecord({ evidence }: Pick<Item, "evidence">): ReactElement {
  return (
    <p className="flex items-center gap-2 text-faint text-xs tabular-nums">
      <VerdictBadge evidence={evidence} />
      {evidence && plural(evidence.cases, "cas", "cas")}
    </p>
  );
}
