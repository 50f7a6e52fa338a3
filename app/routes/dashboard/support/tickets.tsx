import { useLoaderData } from "@remix-run/react";
import { LifeBuoy } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { STATUS_FOR_MEMBER, SUPPORT } from "~/copy/support";
import { ticketPath } from "~/domain/support/requests";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { listOwnTickets, readSupportTerms } from "~/services/support/read-tickets.server";
import { openTicket } from "~/services/support/write-ticket.server";
import { Badge } from "~/ui/badge";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Field, TextareaField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";
import { REQUEST_TONES } from "~/ui/thread";
import { useTimeZone } from "../../root-data";
import { SupportHeader } from "./header";

export const meta = pageMeta({ title: "Mes demandes", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query }) => ({
  ...(await listOwnTickets.fromText(ctx, query)),
  terms: await readSupportTerms(ctx, {}),
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "open-ticket"({ submit, cookies }) {
    const { id } = await submit(openTicket);
    return redirectWithToast(cookies, ticketPath(id), SUPPORT.opened);
  },
});

export default function TicketsPage(): ReactElement {
  const { items, terms, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <SupportHeader current="tickets" terms={terms} />
      <div className="grid items-start gap-6 lg:grid-cols-2">
        <NewTicket />
        <Card>
          <CardHeader title="Vos demandes" />
          {items.length === 0 && (
            <EmptyState icon={LifeBuoy} title="Aucune demande">
              Écrivez-nous avec le formulaire : un email vous préviendra de la réponse.
            </EmptyState>
          )}
          <ul className="divide-y text-sm">
            {items.map(({ id, subject, status, sinceMs }) => (
              <li
                key={id}
                className="flex flex-wrap items-center justify-between gap-2 px-4 py-3 sm:px-5"
              >
                <div className="min-w-0">
                  <TextLink to={ticketPath(id)}>{subject}</TextLink>
                  <p className="mt-1 text-faint text-xs">{formatDateTime(sinceMs, timeZone)}</p>
                </div>
                <Badge tone={REQUEST_TONES[status]}>{STATUS_FOR_MEMBER[status]}</Badge>
              </li>
            ))}
          </ul>
          <PageLinks {...paging} />
        </Card>
      </div>
    </>
  );
}

function NewTicket(): ReactElement {
  return (
    <Card>
      <CardHeader title="Nouvelle demande" />
      <CardBody>
        <Form name="open-ticket">
          <Field name="subject" label="Sujet" autoComplete="off" required />
          <TextareaField
            name="message"
            label="Message"
            hint="Dites ce que vous faisiez et ce que vous attendiez. Ni mot de passe, ni clé, ni phrase de récupération."
            rows={6}
            required
          />
          <Submit>Envoyer la demande</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
