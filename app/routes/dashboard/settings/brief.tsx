import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { BRIEF } from "~/copy/brief";
import { HOURS, USUAL_HOUR } from "~/domain/brief/schedule";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { readSendHour, stopBrief, subscribeToBrief } from "~/services/brief/subscription.server";
import { hasFeature } from "~/services/policy.server";
import { Badge } from "~/ui/badge";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { SelectField } from "~/ui/forms/choice-fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { useTimeZone } from "../../root-data";
import { UpgradeNotice } from "../upgrade-notice";
import { SettingsHeader } from "./header";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Point du jour", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx }) => ({
  hour: await readSendHour(ctx, {}),
  email: ctx.actor.email,
  isAllowed: hasFeature(ctx.actor, "analysis"),
}));

export const action = actionFor("member", {
  async "subscribe-brief"({ submit, cookies }) {
    const hour = await submit(subscribeToBrief);
    return redirectWithToast(cookies, "/dashboard/settings/brief", BRIEF.subscribed(hour));
  },
  "stop-brief": (args) => backWithToast(args, args.submit(stopBrief), BRIEF.unsubscribed),
});

export default function BriefSettingsPage(): ReactElement {
  const { hour, email, isAllowed } = useLoaderData<typeof loader>();
  const isOn = hour !== null;
  return (
    <>
      <SettingsHeader current="brief" />
      <Card className="max-w-3xl">
        <CardHeader
          title="Le point du jour par email"
          actions={
            isOn && (
              <>
                <Badge tone={isAllowed ? "success" : "warning"}>
                  {isAllowed ? "Activé" : "En pause"}
                </Badge>
                <ActionButton name="stop-brief">Ne plus le recevoir</ActionButton>
              </>
            )
          }
        />
        <CardBody className="space-y-5">
          <p className="text-muted text-sm/6">
            Un email par jour à {email} : ce qui a bougé parmi vos favoris, leurs signaux en cours,
            vos limites de risque et ce qui vous attend. Il ne dit jamais ce que vous détenez.
          </p>
          {isAllowed ? <HourForm key={hour} hour={hour} /> : <UpgradeNotice feature="analysis" />}
        </CardBody>
      </Card>
    </>
  );
}

function HourForm({ hour }: { hour: number | null }): ReactElement {
  return (
    <Form name="subscribe-brief" feedback="toast">
      <SelectField
        name="hour"
        label="Heure d'envoi"
        hint={`Dans votre fuseau, ${useTimeZone().replaceAll("_", " ")}.`}
        options={HOURS.map((each) => ({ value: String(each), label: `${each} h` }))}
        defaultValue={String(hour ?? USUAL_HOUR)}
        className="max-w-xs"
      />
      <Submit>{hour === null ? "Recevoir le point du jour" : "Changer l'heure"}</Submit>
    </Form>
  );
}
