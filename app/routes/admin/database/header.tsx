import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

const SECTIONS = [
  { to: "/admin/database", label: "Tables" },
  { to: "/admin/database/jobs", label: "Tâches" },
  { to: "/admin/database/candles", label: "Bougies" },
  { to: "/admin/database/retention", label: "Conservation" },
  { to: "/admin/database/migrations", label: "Migrations" },
];

export function DatabaseHeader(): ReactElement {
  const { pathname } = useLocation();
  const tabs = SECTIONS.map((section) => ({ ...section, current: section.to === pathname }));
  return (
    <>
      <PageHeader title="Base de données" />
      <Tabs label="Sections de la base de données" tabs={tabs} />
    </>
  );
}
