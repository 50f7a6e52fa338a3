import type { ReactElement } from "react";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { TextLink } from "~/ui/text-link";

const STILL_OPEN = {
  "portfolio-data": "Vos opérations",
  tax: "Votre rapport fiscal",
  "conversation-history": "Vos conversations",
  "settings/data": "L'export de vos données",
};

export function NoPlanCard(): ReactElement {
  return (
    <Card>
      <CardHeader title="Vous n'avez pas d'offre en cours" />
      <CardBody className="space-y-4 text-sm">
        <p className="text-muted">
          Les marchés, le point du jour, les alertes et l'agent reprennent dès l'offre Starter. Rien
          n'a été effacé, et vous gardez l'accès à ce qui est à vous :
        </p>
        <ul className="grid gap-2 sm:grid-cols-2">
          {Object.entries(STILL_OPEN).map(([page, label]) => (
            <li key={page}>
              <TextLink to={`/dashboard/${page}`}>{label}</TextLink>
            </li>
          ))}
        </ul>
        <ButtonLink to="/dashboard/settings/billing">Choisir une offre</ButtonLink>
      </CardBody>
    </Card>
  );
}
