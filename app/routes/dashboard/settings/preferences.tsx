import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatNumber } from "~/copy/format";
import { MEMBERS } from "~/copy/members";
import { CURRENCY_NAMES } from "~/copy/onboarding";
import { describeEntitlement } from "~/copy/plans";
import { CURRENCIES, type Preferences } from "~/domain/accounts/preferences";
import { timeZones } from "~/domain/time-zones";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { readChannels } from "~/services/alerts/channels/read.server";
import { updateDisplay } from "~/services/profile/update-display.server";
import { updatePreferences } from "~/services/profile/update-preferences.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { useRootData } from "../../root-data";
import { ChannelsCard } from "./channels-card";
import { DisplayCard } from "./display-card";
import { SettingsHeader } from "./header";

export const meta = pageMeta({ title: "Paramètres", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx }) => ({
  preferences: ctx.actor.preferences,
  display: ctx.actor.display,
  channels: await readChannels(ctx, {}),
  entitlement: ctx.actor.entitlement,
  zones: timeZones(),
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async preferences({ submit, cookies }) {
    await submit(updatePreferences);
    return redirectWithToast(cookies, "/dashboard/settings", MEMBERS.preferencesSaved);
  },
  async display({ submit, cookies }) {
    await submit(updateDisplay);
    return redirectWithToast(cookies, "/dashboard/settings", MEMBERS.preferencesSaved);
  },
});

export default function PreferencesPage(): ReactElement {
  const { preferences, display, channels, entitlement, zones } = useLoaderData<typeof loader>();
  const isAdmin = useRootData()?.viewer?.isAdmin;
  return (
    <>
      <SettingsHeader current="preferences" />
      <Card className="max-w-3xl">
        <CardHeader title="Devise, heure et risque" />
        <CardBody>
          <PreferencesForm {...preferences} zones={zones} />
        </CardBody>
      </Card>
      <DisplayCard {...display} />
      <ChannelsCard {...channels} />
      <Card className="max-w-3xl">
        <CardHeader title="Votre offre" />
        <CardBody className="space-y-1 text-sm">
          <p>{describeEntitlement(entitlement, preferences.timeZone)}</p>
          {isAdmin && (
            <p className="text-muted">Un administrateur a accès à tout, sans limite de durée.</p>
          )}
        </CardBody>
      </Card>
    </>
  );
}

function PreferencesForm(props: Preferences & { zones: string[] }): ReactElement {
  const { currency, timeZone, riskPerTradeBps, maxPositionBps, zones } = props;
  return (
    <Form name="preferences" feedback="toast" className="grid gap-x-4 gap-y-5 sm:grid-cols-2">
      <SelectField
        name="currency"
        label="Devise"
        hint="Les prix sont aussi donnés dans cette devise."
        options={CURRENCIES.map((value) => ({ value, label: CURRENCY_NAMES[value] }))}
        defaultValue={currency}
      />
      <SelectField
        name="time_zone"
        label="Fuseau horaire"
        hint="Pour toutes les dates et les heures."
        options={zones.map((value) => ({ value, label: value.replaceAll("_", " ") }))}
        defaultValue={timeZone}
      />
      <Field
        name="risk_per_trade_percent"
        label="Risque par trade (%)"
        hint="La part du capital perdue si le stop est touché."
        inputMode="decimal"
        defaultValue={formatNumber(riskPerTradeBps / 100)}
      />
      <Field
        name="max_position_percent"
        label="Position maximale (%)"
        hint="La part du capital qu'un seul trade peut engager."
        inputMode="decimal"
        defaultValue={formatNumber(maxPositionBps / 100)}
      />
      <Submit className="col-span-full justify-self-start">Enregistrer</Submit>
    </Form>
  );
}
