import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { MIGRATION_STATES } from "~/copy/database/messages";
import { formatDate, plural, UNKNOWN } from "~/copy/format";
import { loaderFor } from "~/http/loader.server";
import { listMigrations } from "~/services/database/read-migrations.server";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { Notice } from "~/ui/notice";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { DatabaseHeader } from "./header";
import { NoMatch } from "./no-match";

export const meta = pageMeta({ title: "Migrations", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listMigrations.fromText(ctx, query));

export default function MigrationsPage(): ReactElement {
  const { migrations, search, applied, pending, unknown } = useLoaderData<typeof loader>();
  return (
    <>
      <DatabaseHeader />
      {pending > 0 && (
        <Notice tone="warning" title="La base est en retard sur le site">
          Lancez « npm run deploy », qui applique les migrations avant de publier le site.
        </Notice>
      )}
      {unknown > 0 && (
        <Notice tone="warning" title="La base vient d'une version plus récente">
          Déployez cette version-là : celle-ci pourrait abîmer les données.
        </Notice>
      )}
      <Card>
        <CardHeader
          title="Migrations"
          description={`${plural(applied, "appliquée")} sur ${plural(applied + pending, "livrée")} avec cette version.`}
          actions={<SearchForm label="Nom de la migration" search={search} />}
        />
        <Table label="Migrations">
          <TableHead>
            <HeaderCell>État</HeaderCell>
            <HeaderCell>Migration</HeaderCell>
            <HeaderCell numeric>Créée le</HeaderCell>
          </TableHead>
          <tbody>
            {migrations.items.map(({ name, state, generatedAtMs }) => (
              <Row key={generatedAtMs}>
                <Cell>
                  <Badge tone={state === "applied" ? "success" : "warning"}>
                    {MIGRATION_STATES[state]}
                  </Badge>
                </Cell>
                <Cell className="font-mono text-[0.8125rem]">{name ?? UNKNOWN}</Cell>
                <Cell numeric className="text-muted">
                  {formatDate(generatedAtMs, "UTC")}
                </Cell>
              </Row>
            ))}
          </tbody>
        </Table>
        {migrations.items.length === 0 && <NoMatch />}
        <PageLinks {...migrations} />
      </Card>
    </>
  );
}
