import { Activity } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

interface HeaderProps {
  current: "help" | "tickets";
  terms: string[];
}

export function SupportHeader({ current, terms }: HeaderProps): ReactElement {
  const tabs = [
    { to: "/dashboard/support", label: "Aide", current: current === "help" },
    { to: "/dashboard/support/tickets", label: "Mes demandes", current: current === "tickets" },
  ];
  return (
    <>
      <PageHeader
        title="Support"
        description="Cherchez dans l'aide, ou écrivez-nous, avec ou sans abonnement."
        actions={
          <ButtonLink to="/status" variant="secondary">
            <Activity />
            État du service
          </ButtonLink>
        }
      />
      {terms.length > 0 && <Notice>{terms.join(" ")}</Notice>}
      <Tabs label="Sections du support" tabs={tabs} />
    </>
  );
}

export function WriteLink(): ReactElement {
  return <ButtonLink to="/dashboard/support/tickets">Écrire au support</ButtonLink>;
}
