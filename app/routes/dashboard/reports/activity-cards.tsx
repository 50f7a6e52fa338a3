import type { ReactElement } from "react";
import { formatMonth } from "~/copy/billing";
import { formatNumber, plural } from "~/copy/format";
import { subjectName } from "~/copy/monthly-report";
import { parseSymbol } from "~/domain/markets/symbol";
import type { MonthlyReport } from "~/services/monthly-report/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ShareBars } from "~/ui/charts/share-bars";
import { Gain } from "../portfolio/money";
import { DoubtsNotice } from "../tax/doubts-notice";
import { Totals } from "../tax/totals";

export function TaxSoFar({ tax, month }: MonthlyReport): ReactElement {
  return (
    <section className="break-inside-avoid space-y-3">
      <div>
        <h2 className="font-semibold text-[0.9375rem] tracking-tight">
          Impôt {tax.year} à cette date
        </h2>
        <p className="mt-0.5 text-muted text-sm">
          Du 1er janvier à fin {formatMonth(month)}, tous portefeuilles confondus. Une estimation,
          que les cessions suivantes peuvent changer.
        </p>
      </div>
      <DoubtsNotice doubts={tax.doubts} title="Estimation provisoire" />
      <Totals summary={tax} />
    </section>
  );
}

export function BotsCard({ bots }: MonthlyReport): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Bots fictifs"
        description="Trades clos dans le mois, frais déduits. Ils ne comptent pas dans le portefeuille."
      />
      {bots.length === 0 && <CardBody className="text-muted text-sm">Aucun trade clos.</CardBody>}
      <ul className="divide-y text-sm">
        {bots.map(({ id, name, symbol, isSimulated, trades, wins, profit }) => (
          <li key={id} className="flex items-center justify-between gap-4 px-4 py-3 sm:px-5">
            <div className="min-w-0">
              <p className="font-medium">{name}</p>
              <p className="text-faint text-xs">
                {symbol}
                {isSimulated && " (marché simulé)"} · {plural(trades, "trade")},{" "}
                {plural(wins, "gagnant")}
              </p>
            </div>
            <p className="shrink-0 tabular-nums">
              <Gain amount={profit} currency={parseSymbol(symbol)?.quote ?? ""} />
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function AlertsCard({ alerts }: MonthlyReport): ReactElement {
  const total = alerts.reduce((sum, { count }) => sum + count, 0);
  const shares = alerts.map(({ subject, count }) => ({
    label: subjectName(subject),
    share: count / total,
    figure: formatNumber(count),
  }));
  return (
    <Card>
      <CardHeader title="Alertes" description={`${plural(total, "déclenchement")} dans le mois.`} />
      <CardBody className="text-sm">
        {total > 0 ? (
          <ShareBars shares={shares} />
        ) : (
          <p className="text-muted">Aucune alerte déclenchée.</p>
        )}
      </CardBody>
    </Card>
  );
}
