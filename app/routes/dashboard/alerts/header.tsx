import type { ReactElement } from "react";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";
import { NewAlertLink } from "./new-alert-link";

export function AlertsHeader({ current }: { current: "list" | "channels" | "log" }): ReactElement {
  const tabs = [
    { to: "/dashboard/alerts", label: "Alertes", current: current === "list" },
    { to: "/dashboard/alerts/channels", label: "Canaux", current: current === "channels" },
    { to: "/dashboard/alerts/log", label: "Journal", current: current === "log" },
  ];
  return (
    <>
      <PageHeader
        title="Alertes"
        description="Vigie surveille les marchés et vous prévient, même quand le site est fermé."
        actions={<NewAlertLink />}
      />
      <Tabs label="Sections des alertes" tabs={tabs} />
    </>
  );
}
