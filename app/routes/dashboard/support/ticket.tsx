import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { STATUS_FOR_MEMBER, SUPPORT } from "~/copy/support";
import { ticketPath } from "~/domain/support/requests";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { readOwnTicket, readSupportTerms } from "~/services/support/read-tickets.server";
import { addToTicket, closeOwnTicket } from "~/services/support/write-ticket.server";
import { Badge } from "~/ui/badge";
import { ActionButton } from "~/ui/forms/action-button";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { REQUEST_TONES, Thread } from "~/ui/thread";
import { useTimeZone } from "../../root-data";

export const meta = pageMeta({ title: "Demande au support", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, params }) => ({
  ...(await readOwnTicket.fromText(ctx, params)),
  terms: await readSupportTerms(ctx, {}),
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async reply({ submit, params, cookies }) {
    await submit(addToTicket, params);
    return redirectWithToast(cookies, ticketPath(params.ticketId ?? ""), SUPPORT.posted);
  },
  close: (args) => backWithToast(args, args.submit(closeOwnTicket, args.params), SUPPORT.closed),
});

export default function TicketPage(): ReactElement {
  const { subject, status, isPriority, messages, terms } = useLoaderData<typeof loader>();
  const isClosed = status === "closed";
  return (
    <>
      <PageHeader
        title={subject}
        description={status === "open" && terms.join(" ")}
        back={{ to: "/dashboard/support/tickets", label: "Mes demandes" }}
      />
      <div className="flex max-w-3xl flex-wrap items-center gap-2">
        <Badge tone={REQUEST_TONES[status]}>{STATUS_FOR_MEMBER[status]}</Badge>
        {isPriority && <Badge tone="accent">Prioritaire</Badge>}
        <span className="grow" />
        {!isClosed && <ActionButton name="close">Fermer la demande</ActionButton>}
      </div>
      <Thread
        messages={messages}
        author="Vous"
        timeZone={useTimeZone()}
        hint={
          isClosed
            ? "Un nouveau message rouvre la demande."
            : "Un email vous préviendra de la réponse."
        }
      />
    </>
  );
}
