import { useLoaderData } from "@remix-run/react";
import { ShieldCheck } from "lucide-react";
import type { ReactElement } from "react";
import { SIGN_IN_FAILURE_NAMES } from "~/copy/admin";
import { formatDateTime, formatNumber } from "~/copy/format";
import { SIGN_IN_FAILURES } from "~/domain/accounts/sign-in-failures";
import { RETENTION_DAYS } from "~/domain/retention";
import { loaderFor } from "~/http/loader.server";
import { listFailedSignIns } from "~/services/audit/list-failures.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Stat } from "~/ui/stat";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { useTimeZone } from "../../root-data";
import { AccountLink } from "./account-link";
import { SecurityHeader } from "./header";

export const meta = pageMeta({ title: "Connexions refusées", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) =>
  listFailedSignIns.fromText(ctx, query),
);

export default function FailedSignInsPage(): ReactElement {
  const { items, search, lastDay, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <SecurityHeader current="sign-ins" />
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        {SIGN_IN_FAILURES.map((cause) => (
          <Stat
            key={cause}
            label={SIGN_IN_FAILURE_NAMES[cause]}
            value={formatNumber(lastDay.find((row) => row.cause === cause)?.failures ?? 0)}
            hint="depuis 24 heures"
          />
        ))}
      </div>
      <Card>
        <CardHeader
          title="Connexions refusées"
          description={`Sur ${RETENTION_DAYS.failedSignIn} jours. Ni les adresses IP ni les emails sans compte ne sont gardés.`}
          actions={<SearchForm label="Email ou identifiant" search={search} />}
        />
        {items.length === 0 ? (
          <EmptyState icon={ShieldCheck} title="Aucune connexion refusée">
            {search
              ? "Essayez une autre partie de l'adresse."
              : "Les prochains échecs s'afficheront ici."}
          </EmptyState>
        ) : (
          <Table label="Liste des connexions refusées">
            <TableHead>
              <HeaderCell>Date</HeaderCell>
              <HeaderCell>Cause</HeaderCell>
              <HeaderCell>Compte</HeaderCell>
            </TableHead>
            <tbody>
              {items.map(({ id, atMs, cause, userId, email }) => (
                <Row key={id}>
                  <Cell className="text-muted tabular-nums">{formatDateTime(atMs, timeZone)}</Cell>
                  <Cell>{SIGN_IN_FAILURE_NAMES[cause]}</Cell>
                  <Cell>
                    <AccountLink id={userId} email={email} />
                  </Cell>
                </Row>
              ))}
            </tbody>
          </Table>
        )}
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
