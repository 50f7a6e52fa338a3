import type { ReactElement, ReactNode } from "react";
import { formatCompact } from "~/copy/format";
import { formatAmount } from "~/copy/ledger/amounts";
import { PERIODS, type Performance, type Period } from "~/domain/portfolio/performance";
import type { PortfolioView } from "~/services/portfolio/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { type Curve, LineChart } from "~/ui/charts/line-chart";
import { Private, usePrivateText } from "~/ui/private";
import { Tabs } from "~/ui/tabs";
import { pathOf } from "../ledger/paths";
import { Money, Unknown } from "./money";

const PERIOD_NAMES: Record<Period, string> = {
  "1m": "1 mois",
  "3m": "3 mois",
  "1y": "1 an",
  all: "Tout",
};

const LINES = [
  { key: "value", label: "Valeur", tone: "accent", filled: true },
  { key: "netDeposits", label: "Apports nets", tone: "muted", dashed: true },
  { key: "inBitcoin", label: "Mêmes apports en BTC", tone: "series-2" },
] as const;

export function valueCurves(performance: Performance, isSimulated: boolean): Curve[] {
  // Beside an invented value, real deposits would draw a gain.
  return LINES.filter(({ key }) => key === "value" || !isSimulated)
    .map(({ key, ...line }): Curve => {
      const points = performance.points.map((point) => ({
        timeMs: point.timeMs,
        value: point[key],
      }));
      return { ...line, points };
    })
    .filter(({ points }) => points.some(({ value }) => value !== null));
}

export function HistoryCard(view: PortfolioView): ReactElement {
  const { portfolio, period, performance, currency, isSimulated, timeZone } = view;
  const mask = usePrivateText();
  const tabs = PERIODS.map((each) => ({
    to: pathOf("overview", portfolio.id, { period: each }),
    label: PERIOD_NAMES[each],
    current: each === period,
  }));
  return (
    <Card>
      <CardHeader
        title={isSimulated ? "Évolution aux prix simulés" : "Évolution"}
        actions={<Tabs label="Période" tabs={tabs} />}
      />
      <CardBody className="space-y-5">
        {!isSimulated && <Returns {...view} />}
        <LineChart
          label="Valeur du portefeuille, jour après jour"
          curves={valueCurves(performance, isSimulated)}
          timeZone={timeZone}
          formatValue={(value) => mask(formatCompact(value, currency))}
        />
        <Assumptions {...view} />
      </CardBody>
    </Card>
  );
}

function Returns({ performance, currency }: PortfolioView): ReactElement {
  const { timeWeightedReturn, points } = performance;
  const last = points.at(-1);
  return (
    <div className="grid gap-4 sm:grid-cols-3">
      <Figure label="Rendement pondéré par le temps" help="Hors effet des apports et des retraits.">
        {timeWeightedReturn === null ? <Unknown /> : <Change fraction={timeWeightedReturn} />}
      </Figure>
      <Figure label="Apports nets" help="Valeur de départ, plus les entrées, moins les sorties.">
        <Money amount={last?.netDeposits ?? null} currency={currency} />
      </Figure>
      <Figure
        label="Mêmes apports en BTC"
        help="Si chaque apport avait acheté du bitcoin ce jour-là."
      >
        <Money amount={last?.inBitcoin ?? null} currency={currency} />
      </Figure>
    </div>
  );
}

function Figure(props: { label: string; help: string; children: ReactNode }): ReactElement {
  return (
    <dl>
      <dt className="text-[0.8125rem] text-muted">{props.label}</dt>
      <dd className="font-semibold text-lg tabular-nums">{props.children}</dd>
      <dd className="text-faint text-xs">{props.help}</dd>
    </dl>
  );
}

function Assumptions({ performance: { leftOut }, impliedDeposits }: PortfolioView): ReactElement {
  return (
    <div className="space-y-1 text-faint text-xs empty:hidden">
      {leftOut.length > 0 && <p>Hors {leftOut.join(", ")} les jours où le prix manque.</p>}
      {impliedDeposits.length > 0 && (
        <p>
          Dépensé sans dépôt préalable, et compté comme un apport par carte :{" "}
          <Private>{impliedDeposits.map(formatAmount).join(" et ")}</Private>.
        </p>
      )}
    </div>
  );
}
