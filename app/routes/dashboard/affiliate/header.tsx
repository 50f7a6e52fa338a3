import type { ReactElement } from "react";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

export function AffiliateHeader({ current }: { current: "links" | "commissions" }): ReactElement {
  const tabs = [
    { to: "/dashboard/affiliate", label: "Liens et résultats", current: current === "links" },
    {
      to: "/dashboard/affiliate/commissions",
      label: "Commissions",
      current: current === "commissions",
    },
  ];
  return (
    <>
      <PageHeader
        title="Affiliation"
        description="Partagez votre lien et suivez ce qu'il rapporte. Les personnes parrainées restent anonymes."
      />
      <Tabs label="Sections de l'affiliation" tabs={tabs} />
    </>
  );
}
