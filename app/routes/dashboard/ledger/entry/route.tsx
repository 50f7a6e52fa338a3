import { useLoaderData } from "@remix-run/react";
import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { ENTRIES, KIND_NAMES } from "~/copy/ledger/entries";
import { KIND_TEXTS } from "~/copy/ledger/entry-form";
import { ENTRY_KINDS } from "~/domain/ledger/entry";
import { actionFor, type FormArgs } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { createEntry, deleteEntry, updateEntry } from "~/services/ledger/change-entry.server";
import { readEntryForm } from "~/services/ledger/read-entry-form.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { Tabs } from "~/ui/tabs";
import { pathOf } from "../paths";
import { EntryFields } from "./entry-fields";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Opération", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query, params }) =>
  readEntryForm.fromText(ctx, { ...query, entry: params.entry === "new" ? "" : params.entry }),
);

export const action = actionFor("member", {
  "create-entry": (args) => toList(args, args.submit(createEntry), ENTRIES.created),
  "update-entry": (args) => toList(args, args.submit(updateEntry, args.params), ENTRIES.updated),
  "delete-entry": (args) => toList(args, args.submit(deleteEntry, args.params), ENTRIES.deleted),
});

async function toList(
  { cookies, fields }: FormArgs<"member">,
  work: Promise<unknown>,
  success: string,
): Promise<Response> {
  await work;
  return redirectWithToast(cookies, pathOf("entries", String(fields.portfolio)), success);
}

export default function EntryPage(): ReactElement {
  const form = useLoaderData<typeof loader>();
  const { portfolio, entry, kind } = form;
  const tabs = ENTRY_KINDS.map((each) => ({
    to: `?${new URLSearchParams({ portfolio: portfolio.id, kind: each })}`,
    label: KIND_NAMES[each],
    current: each === kind,
  }));
  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader
        title={entry ? "Modifier l'opération" : "Saisir une opération"}
        description={`Dans « ${portfolio.name} ».`}
        back={{ to: pathOf("entries", portfolio.id), label: "Opérations" }}
      />
      <Tabs label="Type d'opération" tabs={tabs} className="w-full flex-wrap" />
      <Form
        key={kind}
        name={entry ? "update-entry" : "create-entry"}
        hidden={{ portfolio: portfolio.id, kind }}
        className="space-y-6"
      >
        <Card>
          <CardHeader title={KIND_NAMES[kind]} description={KIND_TEXTS[kind].help} />
          <CardBody className="grid gap-4 sm:grid-cols-2">
            <EntryFields {...form} />
          </CardBody>
        </Card>
        <Submit pendingLabel="Enregistrement...">Enregistrer</Submit>
      </Form>
      {entry && <Deletion portfolioId={portfolio.id} isImported={entry.importId !== null} />}
    </div>
  );
}

function Deletion(props: { portfolioId: string; isImported: boolean }): ReactElement {
  return (
    <Form
      name="delete-entry"
      hidden={{ portfolio: props.portfolioId }}
      className="space-y-3 border-t pt-6"
    >
      {props.isImported && (
        <p className="text-muted text-sm">
          Cette opération vient d'un fichier. Modifiée, elle reste reconnue comme doublon ;
          supprimée, elle revient si le fichier est réimporté.
        </p>
      )}
      <Submit variant="danger" pendingLabel="Suppression...">
        <Trash2 />
        Supprimer l'opération
      </Submit>
    </Form>
  );
}
