import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { BRANDING } from "~/copy/branding";
import { BRAND_NAME_LENGTH, type Branding } from "~/domain/branding";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { removeBranding, saveBranding } from "~/services/branding/change.server";
import { hasFeature } from "~/services/policy.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { FieldFrame } from "~/ui/controls/field-frame";
import { CheckboxField } from "~/ui/forms/choice-fields";
import { Confirm } from "~/ui/forms/confirm";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { useField } from "~/ui/forms/form-context";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { SettingsHeader } from "../settings/header";
import { UpgradeNotice } from "../upgrade-notice";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Marque", isPrivate: true });

/** Far above a logo's limit, so that a photo gets its field's message and the form is kept. */
const MAX_FORM_BYTES = 12 * 1024 * 1024;
const FIRST_COLOUR = "#2fd6d0";

export const loader = loaderFor("member", ({ ctx: { actor } }) => ({
  stored: actor.branding,
  isAllowed: hasFeature(actor, "branding"),
}));

export const action = actionFor(
  "member",
  {
    async "save-branding"({ submit, files: [logo], cookies }) {
      await submit(saveBranding, { logo });
      return redirectWithToast(cookies, "/dashboard/settings/branding", BRANDING.saved);
    },
    "remove-branding": (args) => backWithToast(args, args.submit(removeBranding), BRANDING.removed),
  },
  { upload: { field: "logo", maxBytes: MAX_FORM_BYTES } },
);

export default function BrandingPage(): ReactElement {
  const { stored, isAllowed } = useLoaderData<typeof loader>();
  return (
    <>
      <SettingsHeader current="branding" />
      <Card className="max-w-3xl">
        <CardHeader
          title="Votre marque"
          description="Votre nom, votre logo et votre couleur, sur votre tableau de bord et vos rapports imprimés."
        />
        <CardBody className="space-y-5">
          {isAllowed ? (
            <BrandingForm key={stored?.version} stored={stored} />
          ) : (
            <UpgradeNotice feature="branding">
              {stored &&
                `La marque «\u00a0${stored.name}\u00a0» est conservée, et reviendra avec cette offre.`}
            </UpgradeNotice>
          )}
          {stored && (
            <Confirm label="Retirer ma marque" name="remove-branding">
              Le nom, la couleur et le logo seront effacés.
            </Confirm>
          )}
        </CardBody>
      </Card>
    </>
  );
}

function BrandingForm({ stored }: { stored: Branding | null }): ReactElement {
  return (
    <Form
      name="save-branding"
      encType="multipart/form-data"
      className="grid gap-x-4 gap-y-5 sm:grid-cols-2"
    >
      <Field
        name="name"
        label="Nom"
        required
        maxLength={BRAND_NAME_LENGTH}
        defaultValue={stored?.name}
      />
      <Field
        name="colour"
        type="color"
        label="Couleur"
        hint="Éclaircie ou foncée au besoin, pour rester lisible dans chaque thème."
        defaultValue={stored?.colour ?? FIRST_COLOUR}
      />
      <LogoField />
      {stored?.logoFormat && (
        <CheckboxField name="drops_logo" label="Retirer le logo actuel" className="col-span-full" />
      )}
      <Submit className="col-span-full justify-self-start">Enregistrer</Submit>
    </Form>
  );
}

function LogoField(): ReactElement {
  const { control, error } = useField("logo", true);
  return (
    <FieldFrame
      htmlFor={control.id}
      label="Logo"
      hint={BRANDING.logoRules}
      error={error}
      className="col-span-full"
    >
      <input
        {...control}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        className="block w-full text-muted text-sm file:mr-3 file:rounded-lg file:border file:border-line-strong file:px-3 file:py-2 file:font-medium file:text-ink"
      />
    </FieldFrame>
  );
}
