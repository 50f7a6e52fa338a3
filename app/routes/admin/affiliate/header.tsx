import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

const TABS = [
  { to: "/admin/affiliate", label: "Versements" },
  { to: "/admin/affiliate/cases", label: "Cas suspects" },
  { to: "/admin/affiliate/rates", label: "Taux" },
];

export function AffiliateAdminHeader(): ReactElement {
  const { pathname } = useLocation();
  return (
    <>
      <PageHeader
        title="Affiliation"
        description="Ce que le site doit à ses affiliés, et à quelles conditions."
      />
      <Tabs
        label="Sections de l'affiliation"
        tabs={TABS.map((tab) => ({ ...tab, current: tab.to === pathname }))}
      />
    </>
  );
}
