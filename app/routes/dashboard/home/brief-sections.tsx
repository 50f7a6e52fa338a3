import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { BRIEF, type BriefLine, describeRemarks } from "~/copy/brief";
import { formatDateTime } from "~/copy/format";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import type { Brief } from "~/domain/brief/brief";
import { Change } from "~/ui/change";
import { SideBadge } from "~/ui/signals/signal-table";
import { TextLink } from "~/ui/text-link";
import { ToneIcon } from "~/ui/tone-icon";
import { useTimeZone } from "../../root-data";
import { signalPath } from "../signals/signal-path";

export function Movers({ movers, asOfMs }: Brief): ReactElement {
  const timeZone = useTimeZone();
  return (
    <Section
      title="Ce qui a bougé"
      empty={
        movers.length === 0 &&
        "Cliquez sur l'étoile d'un marché : ses mouvements s'afficheront ici."
      }
    >
      <ul>
        {movers.map(({ symbol, change, remarks }) => (
          <Line key={symbol} to={`/dashboard/markets/${symbol}`}>
            <Name symbol={symbol} detail={describeRemarks(remarks)} />
            <Change fraction={change} />
          </Line>
        ))}
      </ul>
      <p className="text-faint text-xs">Sur 24 h, au {formatDateTime(asOfMs, timeZone)}.</p>
    </Section>
  );
}

export function OpenSignals({ signals, signalCount }: Brief): ReactElement {
  return (
    <Section title="Signaux en cours" empty={signalCount === 0 && BRIEF.noSignal}>
      <ul>
        {signals.map((signal) => (
          <Line key={signalPath(signal)} to={signalPath(signal)}>
            <Name
              symbol={signal.symbol}
              detail={`${STRATEGY_TEXTS[signal.strategy].name} · ${TIMEFRAME_NAMES[signal.timeframe]}`}
            />
            <SideBadge side={signal.side} />
          </Line>
        ))}
      </ul>
      {signalCount > signals.length && (
        <p className="text-faint text-xs">
          {signalCount} sur vos favoris.{" "}
          <TextLink to="/dashboard/signals">Tous les signaux</TextLink>
        </p>
      )}
    </Section>
  );
}

/** `children` is what to say when there is no line. */
export function Concerns(props: {
  title: string;
  lines: BriefLine[];
  children: string;
}): ReactElement {
  const { title, lines, children } = props;
  return (
    <Section title={title} empty={lines.length === 0 && children}>
      <ul>
        {lines.map(({ text, path }) => (
          <Line key={text + path} to={path}>
            <ToneIcon tone="warning" />
            <span className="min-w-0 flex-1">{text}</span>
          </Line>
        ))}
      </ul>
    </Section>
  );
}

function Section(props: {
  title: string;
  empty: string | false;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="min-w-0 space-y-2 p-4 text-sm sm:p-5">
      <h3 className="font-medium text-faint text-xs uppercase tracking-wide">{props.title}</h3>
      {props.empty ? <p className="text-muted">{props.empty}</p> : props.children}
    </div>
  );
}

function Line({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <li>
      <Link
        to={to}
        className="-mx-2 flex items-start gap-2.5 rounded-lg px-2 py-1.5 hover:bg-raised"
      >
        {children}
      </Link>
    </li>
  );
}

function Name({ symbol, detail }: { symbol: string; detail: string }): ReactElement {
  return (
    <span className="min-w-0 flex-1">
      <span className="font-medium">{symbol}</span>{" "}
      <span className="block text-muted text-xs first-letter:uppercase">{detail}</span>
    </span>
  );
}
