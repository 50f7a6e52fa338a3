import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { CAMPAIGNS } from "~/copy/campaigns";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { pauseCampaign, resumeCampaign, startCampaign } from "~/services/campaigns/control.server";
import { readCampaign } from "~/services/campaigns/read.server";
import { deleteCampaign, editCampaign, testCampaign } from "~/services/campaigns/write.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Form } from "~/ui/forms/form";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { CAMPAIGNS_PATH, CampaignBadge, CampaignFields } from "./parts";
import { LaunchCard, ProgressCard } from "./sending-cards";

export const meta = pageMeta({ title: "Campagne", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, params }) => readCampaign.fromText(ctx, params));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  async "edit-campaign"({ submit, params, cookies, url }) {
    await submit(editCampaign, params);
    return redirectWithToast(cookies, url.pathname, CAMPAIGNS.saved);
  },
  async delete({ submit, params, cookies }) {
    await submit(deleteCampaign, params);
    return redirectWithToast(cookies, CAMPAIGNS_PATH, CAMPAIGNS.deleted);
  },
  test: (args) => backWithToast(args, args.submit(testCampaign, args.params), CAMPAIGNS.tested),
  start: (args) => backWithToast(args, args.submit(startCampaign, args.params), CAMPAIGNS.started),
  pause: (args) => backWithToast(args, args.submit(pauseCampaign, args.params), CAMPAIGNS.paused),
  resume: (args) =>
    backWithToast(args, args.submit(resumeCampaign, args.params), CAMPAIGNS.resumed),
});

export default function CampaignPage(): ReactElement {
  const { campaign, audience, preview } = useLoaderData<typeof loader>();
  const isDraft = campaign.status === "draft";
  return (
    <>
      <PageHeader
        title={campaign.subject}
        back={{ to: CAMPAIGNS_PATH, label: "Campagnes" }}
        actions={<CampaignBadge status={campaign.status} />}
      />
      <div className="grid items-start gap-6 xl:grid-cols-2">
        {isDraft ? (
          <Card>
            <CardHeader title="Rédaction" />
            <CardBody>
              <Form name="edit-campaign">
                <CampaignFields text={campaign} />
              </Form>
            </CardBody>
          </Card>
        ) : (
          <ProgressCard {...campaign} />
        )}
        <div className="min-w-0 space-y-6">
          <Card>
            <CardHeader title="Aperçu de la version texte" description={`De : ${preview.from}`} />
            <CardBody className="space-y-3 text-sm/6">
              <p className="font-medium">{preview.subject}</p>
              <p className="whitespace-pre-wrap text-muted">{preview.text}</p>
            </CardBody>
          </Card>
          {isDraft && <LaunchCard audience={audience} />}
        </div>
      </div>
    </>
  );
}
