import type { ReactElement } from "react";
import { LIMIT_LABELS } from "~/copy/billing";
import { formatCents, formatDate } from "~/copy/format";
import { describeLimit } from "~/copy/plans";
import { WITHDRAWAL_DAYS } from "~/domain/billing/requests";
import { type Limit, PLAN_IDS, PLANS, type PlanId } from "~/domain/plans";
import { useTimeZone } from "~/routes/root-data";
import type { BillingOverview } from "~/services/billing/read-billing.server";
import { Badge } from "~/ui/badge";
import { Card, CardBody } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { TextLink } from "~/ui/text-link";

export function PlanCards(billing: BillingOverview): ReactElement {
  const { isSetUp, subscription, trialEndMs } = billing;
  const trialEnd = formatDate(trialEndMs, useTimeZone());
  const first = trialEndMs
    ? `Vous gardez votre essai : rien n'est prélevé avant le ${trialEnd}.`
    : "Le premier mois est prélevé à la commande.";
  const change =
    "Un changement s'applique aussitôt, au prorata : Stripe vous montre le montant avant que vous confirmiez. Une offre inférieure n'efface rien.";
  return (
    <div className="space-y-3">
      <div className="grid gap-4 lg:grid-cols-3">
        {PLAN_IDS.map((plan) => (
          <PlanCard key={plan} plan={plan} billing={billing} />
        ))}
      </div>
      <p className="max-w-3xl text-muted text-sm/6">
        {isSetUp && (subscription ? change : first)} Sans engagement, avec {WITHDRAWAL_DAYS} jours
        pour vous rétracter. Commander vaut acceptation des{" "}
        <TextLink to="/legal#terms">conditions</TextLink>.{" "}
        <TextLink to="/pricing">Comparer les offres en détail</TextLink>
      </p>
    </div>
  );
}

function PlanCard({ plan, billing }: { plan: PlanId; billing: BillingOverview }): ReactElement {
  const { name, priceCents, limits, highlighted } = PLANS[plan];
  const { isSetUp, subscription } = billing;
  const isCurrent = subscription?.plan === plan;
  return (
    <Card className={isCurrent ? "border-accent/60" : undefined}>
      <CardBody className="space-y-4">
        <div className="flex items-center justify-between">
          <h2 className="font-semibold">{name}</h2>
          {isCurrent && <Badge tone="accent">Votre abonnement</Badge>}
        </div>
        <p className="text-muted text-sm">
          <span className="mr-1 font-semibold text-3xl text-ink tracking-tight">
            {formatCents(priceCents, "EUR", { decimals: 0 })}
          </span>{" "}
          TTC par mois
        </p>
        <dl className="space-y-1.5 text-sm">
          {Object.entries(LIMIT_LABELS).map(([limit, label]) => (
            <div key={limit} className="flex justify-between gap-4">
              <dt className="text-muted">{label}</dt>
              <dd className="tabular-nums">{describeLimit(limits[limit as Limit])}</dd>
            </div>
          ))}
        </dl>
        {isSetUp && !isCurrent && (
          <ActionButton
            name={subscription ? "change-plan" : "checkout"}
            fields={{ plan }}
            variant={highlighted ? "primary" : "secondary"}
            size="md"
            className="w-full"
          >
            {subscription ? "Passer à" : "Choisir"} {name}
          </ActionButton>
        )}
      </CardBody>
    </Card>
  );
}
