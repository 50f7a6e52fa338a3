import { useLoaderData } from "@remix-run/react";
import { Megaphone } from "lucide-react";
import type { ReactElement } from "react";
import { ANNOUNCEMENT_STATUS_NAMES, ANNOUNCEMENTS } from "~/copy/support";
import type { Announcement, AnnouncementStatus } from "~/domain/support/announcements";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import {
  deleteAnnouncement,
  draftAnnouncement,
  listAnnouncements,
  publishAnnouncement,
  withdrawAnnouncement,
} from "~/services/announcements/manage.server";
import { Badge } from "~/ui/badge";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { Confirm } from "~/ui/forms/confirm";
import { Field, TextareaField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { MessagesHeader } from "./header";

export const meta = pageMeta({ title: "Annonces", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) =>
  listAnnouncements.fromText(ctx, query),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  async "draft-announcement"({ submit, cookies, url }) {
    await submit(draftAnnouncement);
    return redirectWithToast(cookies, url.pathname, ANNOUNCEMENTS.created);
  },
  publish: (args) => backWithToast(args, args.submit(publishAnnouncement), ANNOUNCEMENTS.published),
  withdraw: (args) =>
    backWithToast(args, args.submit(withdrawAnnouncement), ANNOUNCEMENTS.withdrawn),
  delete: (args) => backWithToast(args, args.submit(deleteAnnouncement), ANNOUNCEMENTS.deleted),
});

export default function AnnouncementsPage(): ReactElement {
  const { items, search, ...paging } = useLoaderData<typeof loader>();
  // A new draft empties the form. Publishing another one leaves what is being typed.
  const newestMs = Math.max(0, ...items.map(({ createdAtMs }) => createdAtMs));
  return (
    <>
      <MessagesHeader current="announcements" />
      <div className="grid items-start gap-6 xl:grid-cols-[2fr_3fr]">
        <Card>
          <CardHeader
            title="Nouvelle annonce"
            description="Publiée, elle s'affiche en haut de l'espace de chaque membre, jusqu'à ce qu'il la masque."
          />
          <CardBody>
            <Form key={newestMs} name="draft-announcement">
              <Field name="title" label="Titre" autoComplete="off" required />
              <TextareaField name="body" label="Texte" rows={4} required />
              <Submit>Enregistrer le brouillon</Submit>
            </Form>
          </CardBody>
        </Card>
        <Card>
          <CardHeader
            title="Annonces"
            actions={<SearchForm label="Titre ou texte" search={search} />}
          />
          {items.length === 0 && (
            <EmptyState icon={Megaphone} title="Aucune annonce">
              {search
                ? "Essayez d'autres mots."
                : "Rédigez un brouillon, relisez-le ici, puis publiez-le."}
            </EmptyState>
          )}
          <div className="divide-y">
            {items.map((item) => (
              <Item key={item.id} {...item} />
            ))}
          </div>
          <PageLinks {...paging} />
        </Card>
      </div>
    </>
  );
}

function Item({
  id,
  title,
  body,
  status,
}: Announcement & { status: AnnouncementStatus }): ReactElement {
  const isPublished = status === "published";
  return (
    <article className="space-y-2 px-4 py-4 text-sm sm:px-5">
      <div className="flex items-start justify-between gap-3">
        <h3 className="min-w-0 font-medium">{title}</h3>
        <Badge tone={isPublished ? "success" : "neutral"}>
          {ANNOUNCEMENT_STATUS_NAMES[status]}
        </Badge>
      </div>
      <p className="whitespace-pre-wrap text-muted">{body}</p>
      <div className="flex flex-wrap items-start gap-4">
        <ActionButton name={isPublished ? "withdraw" : "publish"} fields={{ id }}>
          {isPublished ? "Retirer" : "Publier"}
        </ActionButton>
        {!isPublished && (
          <Confirm label="Supprimer" name="delete" fields={{ id }}>
            Son texte sera perdu.
          </Confirm>
        )}
      </div>
    </article>
  );
}
