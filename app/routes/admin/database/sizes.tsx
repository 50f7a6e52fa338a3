import { useLoaderData } from "@remix-run/react";
import { Database } from "lucide-react";
import type { ReactElement } from "react";
import { DATABASE } from "~/copy/database/messages";
import { formatBytes, formatNumber, UNKNOWN } from "~/copy/format";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { measureDatabaseNow } from "~/services/database/measure.server";
import { readSizes } from "~/services/database/read-sizes.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Stat } from "~/ui/stat";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { MeasuredAt } from "../measured-at";
import { DatabaseHeader } from "./header";
import { NoMatch } from "./no-match";

export const meta = pageMeta({ title: "Base de données", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => readSizes.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  measure: (args) => backWithToast(args, args.submit(measureDatabaseNow), DATABASE.measured),
});

function showBytes(bytes: number | null): string {
  return bytes === null ? UNKNOWN : formatBytes(bytes);
}

function showRows(rows: number, isEstimate: boolean): string {
  return `${isEstimate ? "≤ " : ""}${formatNumber(rows)}`;
}

export default function SizesPage(): ReactElement {
  const { measuredAtMs, search, tables, ...whole } = useLoaderData<typeof loader>();
  const weights = whole.isWeighed
    ? "Les tailles comprennent les index."
    : "La taille de chaque table est inconnue : la base ne la donne pas, ou dépasse 500 Mo.";
  return (
    <>
      <DatabaseHeader />
      <MeasuredAt atMs={measuredAtMs} />
      {measuredAtMs === null ? (
        <Card>
          <EmptyState icon={Database} title="La base n'a pas encore été mesurée">
            Elle l'est une fois par jour. Actualisez pour le faire maintenant.
          </EmptyState>
        </Card>
      ) : (
        <>
          <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
            <Stat label="Taille" value={showBytes(whole.totalBytes)} />
            <Stat label="Lignes" value={showRows(whole.totalRows, whole.isEstimate)} />
            <Stat label="Tables" value={formatNumber(whole.tableCount)} className="max-sm:hidden" />
          </div>
          <Card>
            <CardHeader
              title="Tables"
              description={`Mesurées une fois par jour. ${weights}`}
              actions={<SearchForm label="Nom de la table" search={search} />}
            />
            <Table label="Tables">
              <TableHead>
                <HeaderCell>Table</HeaderCell>
                <HeaderCell numeric>Lignes</HeaderCell>
                <HeaderCell numeric>Taille</HeaderCell>
              </TableHead>
              <tbody>
                {tables.items.map(({ name, rows, isEstimate, bytes }) => (
                  <Row key={name}>
                    <Cell className="font-mono text-[0.8125rem]">{name}</Cell>
                    <Cell numeric>{showRows(rows, isEstimate)}</Cell>
                    <Cell numeric>{showBytes(bytes)}</Cell>
                  </Row>
                ))}
              </tbody>
            </Table>
            {tables.items.length === 0 && <NoMatch />}
            <PageLinks {...tables} />
          </Card>
        </>
      )}
    </>
  );
}
