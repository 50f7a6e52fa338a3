import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { describeKept } from "~/copy/database/retention";
import { formatDateTime, plural } from "~/copy/format";
import { loaderFor } from "~/http/loader.server";
import { useTimeZone } from "~/routes/root-data";
import { listRetention } from "~/services/database/read-retention.server";
import { Card, CardHeader } from "~/ui/card";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { DatabaseHeader } from "./header";
import { NoMatch } from "./no-match";

export const meta = pageMeta({ title: "Conservation", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listRetention.fromText(ctx, query));

export default function RetentionPage(): ReactElement {
  const { rules, search, purgedAtMs } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  const lastPass = purgedAtMs
    ? `Dernier passage le ${formatDateTime(purgedAtMs, timeZone)}.`
    : "Elle n'est pas encore passée.";
  return (
    <>
      <DatabaseHeader />
      <Card>
        <CardHeader
          title="Règles de conservation"
          description={`La purge les applique chaque minute. ${lastPass}`}
          actions={<SearchForm label="Données" search={search} />}
        />
        <Table label="Règles de conservation">
          <TableHead>
            <HeaderCell>Données</HeaderCell>
            <HeaderCell>Durée</HeaderCell>
            <HeaderCell>Dernière suppression</HeaderCell>
          </TableHead>
          <tbody>
            {rules.items.map(({ name, keptMs, last }) => (
              <Row key={name}>
                <Cell className="min-w-40 whitespace-normal">{name}</Cell>
                <Cell>{describeKept(keptMs)}</Cell>
                <Cell className="text-muted">
                  {last
                    ? `${plural(last.deletedRows, "ligne")} le ${formatDateTime(last.atMs, timeZone)}`
                    : "Aucune"}
                </Cell>
              </Row>
            ))}
          </tbody>
        </Table>
        {rules.items.length === 0 && <NoMatch />}
        <PageLinks {...rules} />
      </Card>
    </>
  );
}
