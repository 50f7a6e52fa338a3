import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ADMIN } from "~/copy/admin";
import { AFFILIATE, formatCommissionRate } from "~/copy/affiliate";
import { formatNumber } from "~/copy/format";
import type { CommissionTerms } from "~/domain/affiliate/commission";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { listRates, setAffiliateRate } from "~/services/affiliate/admin/rates.server";
import { updateCommissionTerms } from "~/services/settings/update.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmailField, Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { AffiliateAdminHeader } from "./header";

export const meta = pageMeta({ title: "Taux d'affiliation", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listRates.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  async "commission-terms"({ submit, cookies }) {
    await submit(updateCommissionTerms);
    return redirectWithToast(cookies, "/admin/affiliate/rates", ADMIN.settingsSaved);
  },
  async "affiliate-rate"({ submit, cookies }) {
    await submit(setAffiliateRate);
    return redirectWithToast(cookies, "/admin/affiliate/rates", AFFILIATE.rateSaved);
  },
});

export default function RatesPage(): ReactElement {
  const { terms, rates } = useLoaderData<typeof loader>();
  return (
    <>
      <AffiliateAdminHeader />
      <TermsCard {...terms} />
      <Card className="max-w-3xl">
        <CardHeader
          title="Taux particuliers"
          description="Pour un affilié, à la place du taux général."
        />
        <CardBody>
          <Form name="affiliate-rate" className="grid gap-4 sm:grid-cols-2">
            <EmailField label="Email de l'affilié" autoComplete="off" />
            <Field
              name="own_rate_percent"
              label="Son taux (%)"
              hint="Vide : retour au taux général."
              inputMode="decimal"
            />
            <Submit variant="secondary" className="col-span-full justify-self-start">
              Enregistrer ce taux
            </Submit>
          </Form>
        </CardBody>
        <ul className="text-sm">
          {rates.items.map(({ email, rateBps }) => (
            <li key={email} className="flex justify-between gap-4 border-t px-4 py-3 sm:px-5">
              <span className="truncate">{email}</span>
              <span className="tabular-nums">{formatCommissionRate(rateBps ?? terms.rateBps)}</span>
            </li>
          ))}
        </ul>
        <PageLinks {...rates} />
      </Card>
    </>
  );
}

function TermsCard({ rateBps, months, holdDays }: CommissionTerms): ReactElement {
  return (
    <Card className="max-w-3xl">
      <CardHeader
        title="Conditions générales"
        description="Un changement vaut pour les paiements à venir, jamais pour les précédents."
      />
      <CardBody>
        <Form name="commission-terms" className="grid gap-4 sm:grid-cols-3">
          <Field
            name="rate_percent"
            label="Taux (%)"
            hint="Du montant payé, hors taxes."
            inputMode="decimal"
            defaultValue={formatNumber(rateBps / 100)}
          />
          <Field
            name="months"
            label="Durée (mois)"
            hint="Depuis le premier paiement."
            inputMode="numeric"
            defaultValue={months}
          />
          <Field
            name="hold_days"
            label="Retenue (jours)"
            hint="Avant de pouvoir verser."
            inputMode="numeric"
            defaultValue={holdDays}
          />
          <Submit className="col-span-full justify-self-start">Enregistrer</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
