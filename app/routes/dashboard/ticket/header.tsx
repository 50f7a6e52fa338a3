import type { ReactElement } from "react";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";
import { CASH_OUT_PATH, TICKET_PATH, withValues } from "./ticket-path";

type TicketHeaderProps = { current: "buy" | "sell" | "cash-out"; asset: string | undefined };

export function TicketHeader({ current, asset }: TicketHeaderProps): ReactElement {
  const tabs = [
    { id: "buy", label: "Acheter", to: withValues(TICKET_PATH, { asset, side: "buy" }) },
    { id: "sell", label: "Vendre", to: withValues(TICKET_PATH, { asset, side: "sell" }) },
    { id: "cash-out", label: "Retirer des euros", to: withValues(CASH_OUT_PATH, { asset }) },
  ];
  return (
    <>
      <PageHeader
        title="Ticket d'ordre"
        description="Avant de passer un ordre chez votre plateforme : sa taille, ce qu'il peut coûter, et l'impôt qu'une vente ajoute."
      />
      <Tabs
        label="Type d'ordre"
        tabs={tabs.map((tab) => ({ ...tab, current: tab.id === current }))}
      />
    </>
  );
}
