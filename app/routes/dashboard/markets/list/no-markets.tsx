import { ChartCandlestick } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";

export function NoMarkets(): ReactElement {
  return (
    <Card>
      <EmptyState
        icon={ChartCandlestick}
        title="Aucun marché pour l'instant"
        action={
          <ButtonLink to="/dashboard/settings" variant="secondary">
            Régler mes préférences
          </ButtonLink>
        }
      >
        Les marchés apparaîtront ici dès que des cours auront été chargés. En attendant, choisissez
        votre devise et votre risque.
      </EmptyState>
    </Card>
  );
}
