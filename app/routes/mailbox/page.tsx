import { useLoaderData } from "@remix-run/react";
import { Inbox, RotateCw } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { loaderFor } from "~/http/loader.server";
import { readLocalMail } from "~/services/outbox/read-mailbox.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";
import { useTimeZone } from "../root-data";

const MAILS_SHOWN = 50;

export const meta = pageMeta({ title: "Boîte aux lettres locale", isPrivate: true });

export const loader = loaderFor("anyone", async ({ ctx, url }) => ({
  mails: (await readLocalMail(ctx, { hostname: url.hostname })).slice(0, MAILS_SHOWN),
}));

export default function MailboxPage(): ReactElement {
  const { mails } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <main className="mx-auto max-w-3xl space-y-6 px-4 py-10">
      <PageHeader
        title="Boîte aux lettres locale"
        description="Sans clé Resend, les emails de ce site restent ici. Rien ne quitte cette machine."
        back={{ to: "/", label: "Accueil" }}
        actions={
          <ButtonLink to="/dev/mailbox" variant="secondary">
            <RotateCw />
            Actualiser
          </ButtonLink>
        }
      />
      {mails.length === 0 && (
        <EmptyState icon={Inbox} title="Aucun email pour l'instant">
          Créez un compte : le lien de confirmation arrivera ici.
        </EmptyState>
      )}
      {mails.map(({ id, to, subject, text, receivedAtMs }) => (
        <Card key={id}>
          <CardHeader
            title={subject}
            description={`À ${to}, le ${formatDateTime(receivedAtMs, timeZone)}`}
          />
          <CardBody className="text-sm/6">
            <MailText text={text} />
          </CardBody>
        </Card>
      ))}
    </main>
  );
}

/** Our mails put each link on a line of its own. */
function MailText({ text }: { text: string }): ReactElement[] {
  const lines = text.split("\n").map((line, position) => ({ line, position }));
  return lines.map(({ line, position }) => (
    <p key={position} className="min-h-3">
      {/^https?:\/\/\S+$/.test(line) ? (
        <TextLink to={line} reloadDocument className="break-all">
          {line}
        </TextLink>
      ) : (
        line
      )}
    </p>
  ));
}
