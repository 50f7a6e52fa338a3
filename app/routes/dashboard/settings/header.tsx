import type { ReactElement } from "react";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

export function SettingsHeader({
  current,
}: {
  current: "preferences" | "brief" | "branding" | "billing" | "api" | "webhooks" | "data";
}): ReactElement {
  const tabs = [
    { to: "/dashboard/settings", label: "Préférences", current: current === "preferences" },
    { to: "/dashboard/settings/brief", label: "Point du jour", current: current === "brief" },
    { to: "/dashboard/settings/billing", label: "Abonnement", current: current === "billing" },
    { to: "/dashboard/settings/api", label: "Clés d'API", current: current === "api" },
    { to: "/dashboard/settings/webhooks", label: "Webhooks", current: current === "webhooks" },
    { to: "/dashboard/settings/branding", label: "Marque", current: current === "branding" },
    { to: "/dashboard/settings/data", label: "Données", current: current === "data" },
  ];
  return (
    <>
      <PageHeader title="Paramètres" />
      <Tabs label="Sections des paramètres" tabs={tabs} />
    </>
  );
}
