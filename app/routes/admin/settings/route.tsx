import { useLoaderData } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { ADMIN, SETTINGS_SECTIONS } from "~/copy/admin";
import { COMPANY_LABELS } from "~/copy/company";
import { COMPANY_DETAILS, missingCompanyDetails, type Settings } from "~/domain/settings";
import { actionFor, type FormArgs } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { toFieldName } from "~/http/text-input";
import { listOutsideServices } from "~/services/settings/outside-services.server";
import { chooseFigures } from "~/services/settings/public-figures.server";
import {
  updateAccountSettings,
  updateAffiliateSettings,
  updateBrandSettings,
  updateCommunitySettings,
  updateCompanySettings,
  updateSupportSettings,
} from "~/services/settings/update.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CheckboxField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { MissingDetails } from "./missing-details";
import { OutsideServices } from "./outside-services";

export const meta = pageMeta({ title: "Réglages", isPrivate: true });

export const loader = loaderFor("admin", async ({ ctx }) => ({
  ...ctx.settings,
  services: await listOutsideServices(ctx, {}),
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  "accounts-settings": (args) => save(args, updateAccountSettings),
  "affiliate-settings": (args) => save(args, updateAffiliateSettings),
  "brand-settings": (args) => save(args, updateBrandSettings),
  "figures-settings": (args) => save(args, chooseFigures),
  "community-settings": (args) => save(args, updateCommunitySettings),
  "support-settings": (args) => save(args, updateSupportSettings),
  "company-settings": (args) => save(args, updateCompanySettings),
});

async function save(
  { submit, cookies }: FormArgs<"admin">,
  update: Parameters<typeof submit>[0],
): Promise<Response> {
  await submit(update);
  return redirectWithToast(cookies, "/admin/settings", ADMIN.settingsSaved);
}

export default function AdminSettings(): ReactElement {
  const { accounts, affiliate, brand, community, company, figures, services, support } =
    useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Réglages"
        description="Un changement s'applique aussitôt, et en moins d'une minute sur les pages publiques."
      />
      <div className="max-w-3xl space-y-6">
        <MissingDetails details={missingCompanyDetails(company)} />
        <Section name="brand">
          <Field
            name="name"
            label="Nom du site"
            hint="Dans le logo, les titres, les pages publiques et les emails."
            autoComplete="off"
            defaultValue={brand.name}
          />
          <Field
            name="description"
            label="Description"
            hint="Pour les moteurs de recherche et les aperçus de la page d'accueil."
            autoComplete="off"
            defaultValue={brand.description}
            className="col-span-full"
          />
        </Section>
        <Section name="figures">
          <CheckboxField
            name="shows_measured"
            label="Remplacer les chiffres de démonstration par des chiffres mesurés"
            hint="Membres, marchés et signaux, recomptés chaque heure. Les compteurs animés et les trades fictifs de l'accueil disparaissent."
            defaultChecked={figures.measured !== null}
            className="col-span-full"
          />
        </Section>
        <Section name="accounts">
          <CheckboxField
            name="sign_ups_open"
            label="Inscriptions ouvertes"
            hint="Fermées, les membres existants se connectent toujours."
            defaultChecked={accounts.signUpsOpen}
            className="col-span-full"
          />
          <Field
            name="password_min_length"
            label="Longueur minimale des mots de passe"
            hint="Pour les nouveaux mots de passe. La CNIL en demande au moins 8."
            inputMode="numeric"
            defaultValue={accounts.passwordMinLength}
          />
        </Section>
        <Section name="affiliate">
          <CheckboxField
            name="cookie_needs_consent"
            label="Attendre l'accord du visiteur avant tout cookie de parrainage"
            hint="Sinon, un cookie de session est déposé dès le clic. En France, le Conseil d'État soumet les cookies d'affiliation au consentement préalable."
            defaultChecked={affiliate.cookieNeedsConsent}
            className="col-span-full"
          />
        </Section>
        <Section name="community">
          <Field
            name="discord_invite"
            label="Invitation Discord"
            hint="Le bouton « Join Discord » y mène les membres connectés."
            placeholder="https://discord.gg/…"
            autoComplete="off"
            defaultValue={community.discordInvite}
            className="col-span-full"
          />
        </Section>
        <Section name="support">
          <Field
            name="hours"
            label="Horaires du support"
            hint="Un champ laissé vide n'est affiché nulle part."
            placeholder="du lundi au vendredi, de 9 h à 18 h"
            autoComplete="off"
            defaultValue={support.hours}
            className="col-span-full"
          />
          <Field
            name="delay"
            label="Réponse promise sous"
            placeholder="2 jours ouvrés"
            autoComplete="off"
            defaultValue={support.delay}
          />
          <Field
            name="priority_delay"
            label="Avec le support prioritaire, sous"
            placeholder="4 heures ouvrées"
            autoComplete="off"
            defaultValue={support.priorityDelay}
          />
          <Field
            name="dedicated_hours"
            label="Horaires du support dédié (Enterprise)"
            placeholder="24/7"
            hint="La page Tarifs ne promet un support dédié que si ce champ est rempli."
            autoComplete="off"
            defaultValue={support.dedicatedHours}
          />
        </Section>
        <Section name="company">
          {COMPANY_DETAILS.map((detail) => (
            <Field
              key={detail}
              name={toFieldName(detail)}
              label={COMPANY_LABELS[detail]}
              autoComplete="off"
              defaultValue={company[detail]}
            />
          ))}
        </Section>
        <OutsideServices services={services} />
      </div>
    </>
  );
}

interface SectionProps {
  name: keyof Settings;
  children: ReactNode;
}

function Section({ name, children }: SectionProps): ReactElement {
  const title = SETTINGS_SECTIONS[name];
  return (
    <Card id={name} className="scroll-mt-20">
      <CardHeader title={title} />
      <CardBody>
        <Form name={`${name}-settings`} feedback="toast" className="grid gap-4 sm:grid-cols-2">
          {children}
          <Submit className="col-span-full justify-self-start">
            Enregistrer<span className="sr-only"> : {title}</span>
          </Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
