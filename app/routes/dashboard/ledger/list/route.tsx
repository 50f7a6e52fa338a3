import { useLoaderData } from "@remix-run/react";
import { NotebookPen, SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { loaderFor } from "~/http/loader.server";
import { browseEntries } from "~/services/ledger/list-entries.server";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Notice } from "~/ui/notice";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";
import { LedgerHeader } from "../header";
import { pathOf } from "../paths";
import { AccountDates } from "./account-dates";
import { EntryTable } from "./entry-table";
import { Filters } from "./filters";

export const meta = pageMeta({ title: "Données du portefeuille", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => browseEntries.fromText(ctx, query));

export default function EntriesPage(): ReactElement {
  const list = useLoaderData<typeof loader>();
  const { items, page, hasNext, portfolio, accounts, questionCount, canWrite, timeZone } = list;
  return (
    <>
      <LedgerHeader current="entries" {...list} />
      {questionCount > 0 && (
        <Notice tone="warning">
          {plural(questionCount, "dépôt ou retrait attend", "dépôts ou retraits attendent")} une
          explication. <TextLink to={pathOf("transfers", portfolio.id)}>Répondre</TextLink>
        </Notice>
      )}
      {accounts.length === 0 ? (
        <Card>
          <EmptyState icon={NotebookPen} title="Aucune opération">
            Importez le fichier d'une plateforme, ou saisissez un premier achat.
          </EmptyState>
        </Card>
      ) : (
        <>
          <AccountDates accounts={accounts} portfolioId={portfolio.id} timeZone={timeZone} />
          <Card>
            <Filters {...list} portfolioId={portfolio.id} />
            {items.length > 0 ? (
              <EntryTable entries={items} canWrite={canWrite} timeZone={timeZone} />
            ) : (
              <EmptyState icon={SearchX} title="Aucune opération ne correspond">
                <TextLink to={pathOf("entries", portfolio.id)}>Tout afficher</TextLink>
              </EmptyState>
            )}
            <PageLinks page={page} hasNext={hasNext} />
          </Card>
        </>
      )}
    </>
  );
}
