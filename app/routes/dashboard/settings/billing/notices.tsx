import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { BILLING } from "~/copy/billing";
import { formatDate } from "~/copy/format";
import { useTimeZone } from "~/routes/root-data";
import type { BillingOverview } from "~/services/billing/read-billing.server";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";

export function Notices({
  isSetUp,
  subscription,
  accessEndMs,
}: BillingOverview): ReactElement | null {
  const timeZone = useTimeZone();
  const [query] = useSearchParams();
  if (!isSetUp) {
    return (
      <Notice title={BILLING.notSetUp}>
        Aucun abonnement ne peut être souscrit pour l'instant.{" "}
        <TextLink to="/contact">Écrivez-nous</TextLink> pour obtenir une offre.
      </Notice>
    );
  }
  if (subscription?.state === "past_due" || subscription?.state === "suspended") {
    return (
      <Notice tone="warning" title="Un paiement est en attente">
        {accessEndMs
          ? `Votre offre reste ouverte jusqu'au ${formatDate(accessEndMs, timeZone)}.`
          : "Votre offre est suspendue ; vos données restent."}{" "}
        Réglez la facture ci-dessous, ou changez de carte.
      </Notice>
    );
  }
  // Anyone can type this address: it opens nothing, and only explains a wait.
  if (query.get("retour") !== "paiement" || subscription) return null;
  return (
    <Notice title="Nous attendons la confirmation de Stripe">
      Votre offre s'ouvre dès qu'elle arrive, en général en quelques secondes.{" "}
      <TextLink to="?retour=paiement">Actualiser</TextLink>
    </Notice>
  );
}
