import { useLoaderData } from "@remix-run/react";
import { ChartCandlestick } from "lucide-react";
import type { ReactElement } from "react";
import { DATABASE } from "~/copy/database/messages";
import { formatDate, formatNumber, plural } from "~/copy/format";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import type { Coverage } from "~/domain/database/measurements";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { measureDatabaseNow } from "~/services/database/measure.server";
import { listCoverage } from "~/services/database/read-gaps.server";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { TextLink } from "~/ui/text-link";
import { MeasuredAt } from "../measured-at";
import { DatabaseHeader } from "./header";
import { NoMatch } from "./no-match";

export const meta = pageMeta({ title: "Bougies manquantes", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listCoverage.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  measure: (args) => backWithToast(args, args.submit(measureDatabaseNow), DATABASE.measured),
});

export default function CandlesPage(): ReactElement {
  const { series, search, seriesCount, ...state } = useLoaderData<typeof loader>();
  const incomplete = plural(state.incompleteCount, "série incomplète", "séries incomplètes");
  return (
    <>
      <DatabaseHeader />
      <MeasuredAt atMs={state.measuredAtMs} />
      <Card>
        <CardHeader
          title={
            <>
              Bougies par série {state.isSimulated && <Badge tone="warning">Marché simulé</Badge>}
            </>
          }
          description={`${incomplete} sur ${formatNumber(seriesCount)}. Un trou peut venir de la plateforme : une panne, ou aucun échange.`}
          actions={<SearchForm label="Marché" search={search} />}
        />
        {series.items.length > 0 && (
          <Table label="Bougies par série">
            <TableHead>
              <HeaderCell>Série</HeaderCell>
              <HeaderCell numeric>Manquantes</HeaderCell>
              <HeaderCell numeric>Présentes</HeaderCell>
              <HeaderCell numeric>Période (UTC)</HeaderCell>
            </TableHead>
            <tbody>
              {series.items.map((one) => (
                <SeriesRow key={`${one.symbol} ${one.timeframe}`} {...one} />
              ))}
            </tbody>
          </Table>
        )}
        {seriesCount > 0 && series.items.length === 0 && <NoMatch />}
        {seriesCount === 0 && (
          <EmptyState icon={ChartCandlestick} title="Aucune série relevée">
            Actualisez dès que les premières bougies sont arrivées.
          </EmptyState>
        )}
        <PageLinks {...series} />
      </Card>
    </>
  );
}

function SeriesRow(series: Coverage & { missing: number }): ReactElement {
  const { symbol, timeframe, missing, candles, fromMs, toMs } = series;
  const path = `/admin/database/candles/${encodeURIComponent(symbol)}/${timeframe}`;
  return (
    <Row>
      <Cell>
        {symbol} <span className="text-muted">{TIMEFRAME_NAMES[timeframe]}</span>
      </Cell>
      <Cell numeric>
        {missing > 0 ? <TextLink to={path}>{formatNumber(missing)}</TextLink> : 0}
      </Cell>
      <Cell numeric>{formatNumber(candles)}</Cell>
      <Cell numeric className="text-muted">
        {formatDate(fromMs, "UTC")} – {formatDate(toMs, "UTC")}
      </Cell>
    </Row>
  );
}
