import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDateTime, formatNumber, plural } from "~/copy/format";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { loaderFor } from "~/http/loader.server";
import { listGaps } from "~/services/database/read-gaps.server";
import { Card, CardHeader } from "~/ui/card";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

export const meta = pageMeta({ title: "Bougies manquantes", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query, params }) =>
  listGaps.fromText(ctx, { ...query, ...params }),
);

export default function GapsPage(): ReactElement {
  const { symbol, timeframe, gapCount, gaps } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={`${symbol}, ${TIMEFRAME_NAMES[timeframe]}`}
        back={{ to: "/admin/database/candles", label: "Bougies par série" }}
      />
      <Card>
        <CardHeader
          title={gapCount > 0 ? plural(gapCount, "trou") : "Aucun trou"}
          description="D'après les bougies enregistrées à cet instant, en temps universel."
        />
        {gapCount > 0 && (
          <Table label="Trous de la série">
            <TableHead>
              <HeaderCell>Du</HeaderCell>
              <HeaderCell>Au</HeaderCell>
              <HeaderCell numeric>Bougies</HeaderCell>
            </TableHead>
            <tbody>
              {gaps.items.map(({ fromMs, toMs, missingCandles }) => (
                <Row key={fromMs}>
                  <Cell>{formatDateTime(fromMs, "UTC")}</Cell>
                  <Cell>{formatDateTime(toMs, "UTC")}</Cell>
                  <Cell numeric>{formatNumber(missingCandles)}</Cell>
                </Row>
              ))}
            </tbody>
          </Table>
        )}
        <PageLinks {...gaps} />
      </Card>
    </>
  );
}
