import type { ReactElement } from "react";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

export function SecurityHeader({
  current,
}: {
  current: "audit" | "sign-ins" | "staff";
}): ReactElement {
  const tabs = [
    { to: "/admin/security", label: "Journal", current: current === "audit" },
    {
      to: "/admin/security/sign-ins",
      label: "Connexions refusées",
      current: current === "sign-ins",
    },
    { to: "/admin/security/staff", label: "Équipe", current: current === "staff" },
  ];
  return (
    <>
      <PageHeader title="Sécurité" />
      <Tabs label="Sections de la sécurité" tabs={tabs} />
    </>
  );
}
