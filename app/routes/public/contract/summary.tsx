import type { ReactElement } from "react";
import { formatEuros } from "~/copy/billing";
import { declaration, NOTICES, RECEIPT_ZONE } from "~/copy/contract-requests";
import { formatDate } from "~/copy/format";
import { REQUEST_PATHS } from "~/domain/billing/paths";
import type { NoticeKind, Termination } from "~/domain/billing/requests";
import { PLANS } from "~/domain/plans";
import type { RequestReview } from "~/services/billing/requests/file.server";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { TextLink } from "~/ui/text-link";
import { Lines } from "./frame";

export function Summary(props: RequestReview & { kind: NoticeKind }): ReactElement {
  const { kind, name, email, isOwner, termination } = props;
  const unknown = isOwner ? "Aucun abonnement en cours" : "L'abonnement à Vigie de ce compte";
  return (
    <Form name="file-request" hidden={{ name, email }} className="grid gap-5">
      <h2 className="font-semibold text-lg">Récapitulatif</h2>
      <Lines
        lines={[
          ["Nom", name],
          ["Email du compte", email],
          ...(termination
            ? contractLines(termination)
            : [["Contrat", unknown] as [string, string]]),
          ["Demande", declaration(kind)],
        ]}
      />
      <Submit size="lg">{NOTICES[kind].confirm}</Submit>
      <p className="text-center text-sm">
        <TextLink to={REQUEST_PATHS[kind]}>Corriger ces informations</TextLink>
      </p>
    </Form>
  );
}

function contractLines(termination: Termination): [string, string][] {
  const { subscription, when, refundFromMs, chargedUntilMs } = termination;
  const { plan, priceCents, startedAtMs, periodEndMs } = subscription;
  const refunded = chargedUntilMs === null ? "de vos paiements" : "des jours non écoulés";
  const now = refundFromMs === null ? "Immédiate" : `Immédiate, avec remboursement ${refunded}`;
  return [
    ["Contrat", `Offre ${PLANS[plan].name}, ${formatEuros(priceCents)} TTC par mois`],
    ["Commandé le", formatDate(startedAtMs, RECEIPT_ZONE)],
    ["Fin", when === "now" ? now : formatDate(periodEndMs, RECEIPT_ZONE)],
  ];
}
