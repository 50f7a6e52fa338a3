import type { ReactElement } from "react";
import { formatDate, formatNumber } from "~/copy/format";
import { MOOD_NAMES } from "~/copy/intel/assessment";
import { DAY_MS } from "~/domain/durations";
import { FEAR_GREED_DAYS, type FearGreedDay, moodOf } from "~/domain/intel/fear-greed";
import type { Tracker } from "~/services/intel/read-tracker.server";
import { Badge } from "~/ui/badge";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Nothing, OutsideLink } from "./parts";
import { explainEmpty, TopicBadges } from "./source-state";

const LOOKBACKS = [
  { days: 1, label: "La veille" },
  { days: 7, label: "7 jours avant" },
  { days: 30, label: "30 jours avant" },
];

export function FearGreedCard(tracker: Tracker): ReactElement {
  const { fearGreed: history, mode, nowMs } = tracker;
  const latest = history.at(-1);
  return (
    <Card id="fear-greed">
      <CardHeader
        title="Fear & Greed"
        actions={<TopicBadges tracker={tracker} topic="fear-greed" />}
      />
      {latest ? (
        <CardBody className="space-y-4">
          <div>
            <p className="flex items-baseline gap-1.5">
              <strong className="font-semibold text-4xl tracking-tight">{latest.value}</strong>{" "}
              <span className="text-faint text-sm">/ 100</span>{" "}
              <span className="ml-auto font-medium">{MOOD_NAMES[moodOf(latest.value)]}</span>
            </p>
            <p className="mt-1 text-faint text-xs">
              {mode === "simulated" ? "Indice simulé" : <Credit />} ·{" "}
              {formatDate(latest.dayMs, "UTC")}{" "}
              {nowMs - latest.dayMs > 2 * DAY_MS && <Badge tone="warning">Valeur ancienne</Badge>}
            </p>
          </div>
          <Bars history={history} latest={latest} />
          <Lookbacks history={history} latest={latest} />
        </CardBody>
      ) : (
        <Nothing>{explainEmpty(tracker, "fear-greed", "Aucune valeur pour l'instant.")}</Nothing>
      )}
    </Card>
  );
}

function Credit(): ReactElement {
  return (
    <OutsideLink href="https://alternative.me/crypto/fear-and-greed-index/" className="underline">
      Source : alternative.me
    </OutsideLink>
  );
}

type HistoryProps = { history: FearGreedDay[]; latest: FearGreedDay };

/** A bar a day, above the line for greed and below it for fear. A missing day leaves a gap. */
function Bars({ history, latest }: HistoryProps): ReactElement {
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${FEAR_GREED_DAYS} 100`}
      preserveAspectRatio="none"
      className="h-16 w-full"
    >
      <rect y={49.5} width={FEAR_GREED_DAYS} height={1} className="fill-line-strong" />
      {history.map(({ dayMs, value }) => (
        <rect
          key={dayMs}
          x={FEAR_GREED_DAYS - 0.85 - (latest.dayMs - dayMs) / DAY_MS}
          y={Math.min(100 - value, 50)}
          width={0.7}
          height={Math.abs(value - 50)}
          className={dayMs === latest.dayMs ? "fill-accent" : "fill-line-field"}
        />
      ))}
    </svg>
  );
}

function Lookbacks({ history, latest }: HistoryProps): ReactElement {
  const valueBefore = (days: number): number | null =>
    history.find(({ dayMs }) => dayMs === latest.dayMs - days * DAY_MS)?.value ?? null;
  return (
    <dl className="flex justify-between gap-3">
      {LOOKBACKS.map(({ days, label }) => (
        <div key={days}>
          <dt className="text-faint text-xs">{label}</dt>
          <dd className="font-medium text-sm tabular-nums">{formatNumber(valueBefore(days))}</dd>
        </div>
      ))}
    </dl>
  );
}
