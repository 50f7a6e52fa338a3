import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import { answerTicket, readTicket, setTicketStatus } from "~/services/support/answer-ticket.server";
import { pageMeta } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";
import { Thread } from "~/ui/thread";
import { useTimeZone } from "../../root-data";
import { requestAction } from "./request-action.server";
import { RequestHeader } from "./request-header";

export const meta = pageMeta({ title: "Demande d'un membre", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, params }) => readTicket.fromText(ctx, params));

export { clientAction } from "~/ui/forms/client-action";

export const action = requestAction(answerTicket, setTicketStatus);

export default function StaffTicketPage(): ReactElement {
  const { userId, email, messages, ...ticket } = useLoaderData<typeof loader>();
  return (
    <>
      <RequestHeader {...ticket}>
        Demande de <TextLink to={`/admin/users/${userId}`}>{email}</TextLink>
      </RequestHeader>
      <Thread
        messages={messages}
        author={email}
        timeZone={useTimeZone()}
        hint="Le membre reçoit un email qui l'invite à lire la réponse dans son espace."
      />
    </>
  );
}
