import { useLoaderData } from "@remix-run/react";
import { Newspaper } from "lucide-react";
import type { ReactElement } from "react";
import { CAMPAIGNS } from "~/copy/campaigns";
import { formatDate, formatNumber, plural } from "~/copy/format";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { listCampaigns } from "~/services/campaigns/read.server";
import { createCampaign } from "~/services/campaigns/write.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Form } from "~/ui/forms/form";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { TextLink } from "~/ui/text-link";
import { useTimeZone } from "../../root-data";
import { CAMPAIGNS_PATH, CampaignBadge, CampaignFields } from "./campaign/parts";
import { MessagesHeader } from "./header";

export const meta = pageMeta({ title: "Campagnes", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listCampaigns.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  async "create-campaign"({ submit, cookies }) {
    const { id } = await submit(createCampaign);
    return redirectWithToast(cookies, `${CAMPAIGNS_PATH}/${id}`, CAMPAIGNS.saved);
  },
});

export default function CampaignsPage(): ReactElement {
  const { items, search, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <MessagesHeader current="campaigns" />
      <div className="grid items-start gap-6 xl:grid-cols-2">
        <Card>
          <CardHeader
            title="Campagnes"
            actions={<SearchForm label="Objet ou texte" search={search} />}
          />
          {items.length === 0 && (
            <EmptyState icon={Newspaper} title="Aucune campagne">
              {search
                ? "Essayez d'autres mots."
                : "Rédigez un brouillon : rien ne part avant votre confirmation."}
            </EmptyState>
          )}
          <ul className="divide-y text-sm">
            {items.map(({ id, subject, status, createdAtMs, sentCount, recipientCount }) => (
              <li key={id} className="flex items-center justify-between gap-3 px-4 py-3 sm:px-5">
                <div className="min-w-0">
                  <TextLink to={`${CAMPAIGNS_PATH}/${id}`}>{subject}</TextLink>
                  <p className="mt-1 text-faint text-xs">
                    {formatDate(createdAtMs, timeZone)}
                    {status !== "draft" &&
                      ` · ${plural(sentCount, "envoi")} sur ${formatNumber(recipientCount)}`}
                  </p>
                </div>
                <CampaignBadge status={status} />
              </li>
            ))}
          </ul>
          <PageLinks {...paging} />
        </Card>
        <Card>
          <CardHeader title="Nouvelle campagne" />
          <CardBody>
            <Form name="create-campaign">
              <CampaignFields />
            </Form>
          </CardBody>
        </Card>
      </div>
    </>
  );
}
