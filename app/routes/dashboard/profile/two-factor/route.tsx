import { redirect } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { TWO_FACTORS } from "~/copy/account-control";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { enableTwoFactors, startTwoFactors } from "~/services/two-factor/enable.server";
import { disableTwoFactors, renewRecoveryCodes } from "~/services/two-factor/manage.server";
import { readTwoFactors } from "~/services/two-factor/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Form, useFormResult } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { EnrolmentCard } from "./enrolment-card";
import { ManageCards } from "./manage-cards";
import { RecoveryCodesCard } from "./recovery-codes-card";

export const meta = pageMeta({ title: "Double authentification", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx }) => ({
  view: await readTwoFactors(ctx, {}),
  hasRolesWithheld: ctx.actor.hasRolesWithheld,
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "start-two-factor"({ submit }) {
    await submit(startTwoFactors);
    return redirect("/dashboard/profile/two-factor");
  },
  "enable-two-factor": async ({ submit }) => ({ payload: await submit(enableTwoFactors) }),
  "renew-recovery-codes": async ({ submit }) => ({ payload: await submit(renewRecoveryCodes) }),
  async "disable-two-factor"({ submit, cookies }) {
    await submit(disableTwoFactors);
    return redirectWithToast(cookies, "/dashboard/profile", TWO_FACTORS.disabled);
  },
});

export default function TwoFactorPage(): ReactElement {
  const { view, hasRolesWithheld } = useLoaderData<typeof loader>();
  const firstCodes = useFormResult<string[]>("enable-two-factor")?.payload;
  const codes = useFormResult<string[]>("renew-recovery-codes")?.payload ?? firstCodes;
  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader
        title="Double authentification"
        description="Un code de votre téléphone, en plus du mot de passe, à chaque connexion."
        back={{ to: "/dashboard/profile", label: "Profil" }}
      />
      {hasRolesWithheld && <Notice tone="warning" title={TWO_FACTORS.neededForStaff} />}
      {view.state === "off" && <StartCard />}
      {view.state === "pending" && <EnrolmentCard {...view} />}
      {view.state === "on" &&
        (codes ? <RecoveryCodesCard codes={codes} /> : <ManageCards {...view} />)}
    </div>
  );
}

function StartCard(): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Elle est désactivée"
        description="Il vous faut une application d'authentification : Aegis, 2FAS, Google Authenticator, ou votre gestionnaire de mots de passe."
      />
      <CardBody>
        <Form name="start-two-factor">
          <Submit>Commencer</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
