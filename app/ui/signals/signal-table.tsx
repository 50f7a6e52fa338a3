import { Link } from "@remix-run/react";
import { ArrowDownRight, ArrowUpRight } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime, formatPrice } from "~/copy/format";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { openLabel, SIDE_LABELS, STATUS_LABELS } from "~/copy/signals";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import type { Side } from "~/domain/engine/state";
import { issuedAtMs, type Outcome, type Signal } from "~/domain/signals/signal";
import { Badge } from "../badge";
import { Change } from "../change";
import { Cell, HeaderCell, Row, Table, TableHead } from "../table";

export type ListedSignal = Signal & { outcome: Outcome | null; sealSeq: number | null };

export type SignalTableProps = {
  label: string;
  signals: readonly ListedSignal[];
  timeZone: string;
  pathOf?: (signal: Signal) => string;
};

/** On a phone, the levels and the date fold into the first column. */
const WIDE_ONLY = "max-sm:hidden";

export function SignalTable({ label, signals, timeZone, pathOf }: SignalTableProps): ReactElement {
  return (
    <Table label={label}>
      <TableHead>
        <HeaderCell>Signal</HeaderCell>
        <HeaderCell>Résultat</HeaderCell>
        <HeaderCell numeric className={WIDE_ONLY}>
          Entrée
        </HeaderCell>
        <HeaderCell numeric className={WIDE_ONLY}>
          Stop
        </HeaderCell>
        <HeaderCell numeric className={WIDE_ONLY}>
          Objectif
        </HeaderCell>
        <HeaderCell numeric className={WIDE_ONLY}>
          Émission
        </HeaderCell>
      </TableHead>
      <tbody>
        {signals.map((signal) => (
          <Row key={[signal.symbol, signal.timeframe, signal.openTimeMs, signal.strategy].join()}>
            <Cell className="relative max-sm:whitespace-normal">
              <Identity signal={signal} path={pathOf?.(signal)} />
              <Folded signal={signal} timeZone={timeZone} />
            </Cell>
            <Cell className="max-sm:whitespace-normal">
              <Result signal={signal} timeZone={timeZone} />
            </Cell>
            <Cell numeric className={WIDE_ONLY}>
              {formatPrice(signal.entry)}
            </Cell>
            <Cell numeric className={WIDE_ONLY}>
              {formatPrice(signal.stop)}
            </Cell>
            <Cell numeric className={WIDE_ONLY}>
              {formatPrice(signal.target)}
            </Cell>
            <Cell numeric className={WIDE_ONLY}>
              <p className="text-muted">{formatDateTime(issuedAtMs(signal), timeZone)}</p>
              <p className="text-faint text-xs">
                {signal.sealSeq === null ? "Rejoué" : `Sceau n° ${signal.sealSeq}`}
              </p>
            </Cell>
          </Row>
        ))}
      </tbody>
    </Table>
  );
}

export function SideBadge({ side }: { side: Side }): ReactElement {
  return (
    <Badge tone={side === "long" ? "accent" : "info"}>
      {side === "long" ? <ArrowUpRight /> : <ArrowDownRight />}
      {SIDE_LABELS[side]}
    </Badge>
  );
}

function Identity({ signal, path }: { signal: Signal; path?: string }): ReactElement {
  return (
    <>
      <p className="flex items-center gap-2 whitespace-nowrap font-medium">
        {path ? (
          <Link to={path} className="after:absolute after:inset-0 hover:underline">
            {signal.symbol}
          </Link>
        ) : (
          signal.symbol
        )}
        <SideBadge side={signal.side} />
      </p>
      <p className="mt-0.5 text-muted text-xs">
        {STRATEGY_TEXTS[signal.strategy].name} · {TIMEFRAME_NAMES[signal.timeframe]}
      </p>
    </>
  );
}

function Folded({ signal, timeZone }: { signal: Signal; timeZone: string }): ReactElement {
  const levels = { Entrée: signal.entry, Stop: signal.stop, Objectif: signal.target };
  return (
    <div className="mt-0.5 text-xs tabular-nums sm:hidden">
      <p className="text-faint">{formatDateTime(issuedAtMs(signal), timeZone)}</p>
      <p className="mt-1 flex flex-wrap gap-x-2.5">
        {Object.entries(levels).map(([name, price]) => (
          <span key={name} className="whitespace-nowrap">
            <span className="text-faint">{name}</span> {formatPrice(price)}
          </span>
        ))}
      </p>
    </div>
  );
}

function Result({ signal, timeZone }: { signal: ListedSignal; timeZone: string }): ReactElement {
  const { outcome, expiresAtMs } = signal;
  const ending = outcome?.unpriced ? "Sans prix" : outcome && STATUS_LABELS[outcome.status];
  return (
    <>
      <p>{outcome ? <Change fraction={outcome.netReturn} /> : openLabel(signal)}</p>
      <p className="mt-0.5 text-muted text-xs">
        {ending ?? `Échéance le ${formatDateTime(expiresAtMs, timeZone)}`}
      </p>
    </>
  );
}
