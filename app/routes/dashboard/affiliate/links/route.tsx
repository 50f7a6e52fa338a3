import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { AFFILIATE, describeTerms } from "~/copy/affiliate";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { chooseCode, createCampaign } from "~/services/affiliate/codes.server";
import { summariseReferrals } from "~/services/affiliate/summarise.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { pageMeta } from "~/ui/page-meta";
import { AffiliateHeader } from "../header";
import { CodeForms } from "./code-forms";
import { LinkTable } from "./link-table";
import { Results } from "./results";

export const meta = pageMeta({ title: "Affiliation", isPrivate: true });

export const loader = loaderFor("member", ({ ctx }) => summariseReferrals(ctx, {}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "choose-code"({ submit, cookies }) {
    await submit(chooseCode);
    return redirectWithToast(cookies, "/dashboard/affiliate", AFFILIATE.codeChosen);
  },
  async "create-campaign"({ submit, cookies }) {
    await submit(createCampaign);
    return redirectWithToast(cookies, "/dashboard/affiliate", AFFILIATE.campaignCreated);
  },
});

export default function AffiliatePage(): ReactElement {
  const { code, link, terms, funnel, days, links } = useLoaderData<typeof loader>();
  return (
    <>
      <AffiliateHeader current="links" />
      <Card>
        <CardHeader title="À partager" description={describeTerms(terms)} />
        <CardBody className="grid gap-4 lg:grid-cols-[2fr_1fr]">
          <CopyField
            label="Votre lien"
            value={link}
            hint={`Vous pouvez ajouter ?ref=${code} à l'adresse de n'importe quelle page. Dites qu'il s'agit d'un lien rémunéré, et ne promettez aucun gain.`}
          />
          <CopyField label="Votre code" value={code} hint="À saisir lors de l'inscription." />
        </CardBody>
      </Card>
      <Results funnel={funnel} days={days} />
      <Card>
        <CardHeader title="Codes et campagnes" description="Chaque lien a ses propres chiffres." />
        <LinkTable mainCode={code} links={links} />
        <CodeForms key={`${code} ${links.length}`} />
      </Card>
    </>
  );
}
