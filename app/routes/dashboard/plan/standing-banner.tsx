import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import { describeEntitlement } from "~/copy/plans";
import { BILLING_PATH } from "~/domain/billing/paths";
import type { Standing } from "~/domain/billing/standing";
import { Notice } from "~/ui/notice";
import { PlansLink } from "~/ui/plans-link";
import { TextLink } from "~/ui/text-link";
import { useTimeZone } from "../../root-data";

/** Above every member page but that of billing, which says more. */
export function StandingBanner({ standing }: { standing: Standing | null }): ReactElement | null {
  const timeZone = useTimeZone();
  const { pathname } = useLocation();
  if (!standing || pathname === BILLING_PATH) return null;

  switch (standing.kind) {
    case "ending":
      return (
        <Notice className="print:hidden">
          {describeEntitlement(standing.entitlement, timeZone)}. Rien ne sera prélevé ni effacé.{" "}
          <PlansLink />
        </Notice>
      );
    case "lapsed":
      return (
        <Notice className="print:hidden">
          Votre essai ou votre offre a pris fin. Vos données restent lisibles, et{" "}
          <TextLink to="/dashboard/settings/data">exportables</TextLink>. <PlansLink />
        </Notice>
      );
    case "unpaid":
      return (
        <Notice tone="warning" title="Un paiement a échoué" className="print:hidden">
          {standing.openUntilMs
            ? `Votre offre reste ouverte jusqu'au ${formatDate(standing.openUntilMs, timeZone)}.`
            : "Votre offre est suspendue ; vos données restent."}{" "}
          <TextLink to={BILLING_PATH}>Régler ou changer de carte</TextLink>
        </Notice>
      );
  }
}
