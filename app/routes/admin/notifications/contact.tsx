import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import {
  answerContactMessage,
  readContactMessage,
  setContactStatus,
} from "~/services/contact/answer.server";
import { pageMeta } from "~/ui/page-meta";
import { Thread } from "~/ui/thread";
import { useTimeZone } from "../../root-data";
import { requestAction } from "./request-action.server";
import { RequestHeader } from "./request-header";

export const meta = pageMeta({ title: "Message de contact", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, params }) =>
  readContactMessage.fromText(ctx, params),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = requestAction(answerContactMessage, setContactStatus);

export default function ContactMessagePage(): ReactElement {
  const { name, email, subject, status, messages } = useLoaderData<typeof loader>();
  return (
    <>
      <RequestHeader subject={subject} status={status}>
        Depuis la page Contact. Rien ne prouve que {email} appartient à son auteur.
      </RequestHeader>
      <Thread
        messages={messages}
        author={name}
        timeZone={useTimeZone()}
        hint={`Ce texte part par email à ${email}, après un « Bonjour, ».`}
      />
    </>
  );
}
