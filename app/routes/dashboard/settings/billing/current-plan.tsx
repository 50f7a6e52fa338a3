import type { ReactElement } from "react";
import { formatEuros } from "~/copy/billing";
import { NOTICES } from "~/copy/contract-requests";
import { formatDate } from "~/copy/format";
import { describeEntitlement } from "~/copy/plans";
import { REQUEST_PATHS } from "~/domain/billing/paths";
import type { Subscription } from "~/domain/billing/records";
import { PLANS } from "~/domain/plans";
import { useRootData, useTimeZone } from "~/routes/root-data";
import type { BillingOverview } from "~/services/billing/read-billing.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";

export function CurrentPlan(billing: BillingOverview): ReactElement {
  const { entitlement, subscription, hasPortal } = billing;
  const timeZone = useTimeZone();
  const isAdmin = useRootData()?.viewer?.isAdmin;
  const portal = hasPortal && (
    <ActionButton name="portal">Carte et adresse de facturation</ActionButton>
  );
  return (
    <Card>
      <CardHeader title="Votre offre" actions={portal} />
      <CardBody className="space-y-1.5 text-muted text-sm">
        <p className="font-semibold text-ink text-lg">
          {describeEntitlement(entitlement, timeZone)}
        </p>
        {subscription && <p>{describeSubscription(subscription, timeZone)}</p>}
        {isAdmin && <p>Un administrateur a accès à tout, sans limite de durée.</p>}
        {!entitlement && !isAdmin && (
          <p>Vous pouvez toujours lire et exporter vos données, et écrire au support.</p>
        )}
        {subscription && <Exits {...billing} isEnding={subscription.endsAtMs !== null} />}
      </CardBody>
    </Card>
  );
}

function describeSubscription(subscription: Subscription, timeZone: string): string {
  const { plan, priceCents, state, periodEndMs, endsAtMs } = subscription;
  const terms = `${PLANS[plan].name}, ${formatEuros(priceCents)} TTC par mois.`;
  if (endsAtMs !== null)
    return `${terms} Résilié : prend fin le ${formatDate(endsAtMs, timeZone)}.`;
  const date = formatDate(periodEndMs, timeZone);
  if (state === "trialing") return `${terms} Premier prélèvement le ${date}, à la fin de l'essai.`;
  return state === "active" ? `${terms} Prochain prélèvement le ${date}.` : terms;
}

function Exits(props: BillingOverview & { isEnding: boolean }): ReactElement {
  return (
    <div className="flex flex-wrap gap-2 pt-3">
      {props.isEnding ? (
        <ActionButton name="resume-subscription">Reprendre l'abonnement</ActionButton>
      ) : (
        <ButtonLink to={REQUEST_PATHS.cancellation} variant="secondary" size="sm">
          {NOTICES.cancellation.title}
        </ButtonLink>
      )}
      {props.mayWithdraw && (
        <ButtonLink to={REQUEST_PATHS.withdrawal} variant="secondary" size="sm">
          {NOTICES.withdrawal.title}
        </ButtonLink>
      )}
    </div>
  );
}
