import type { ReactElement } from "react";
import { ButtonLink } from "~/ui/button";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";

export const meta = pageMeta({ title: "Le trading crypto qui se vérifie" });

export default function HomePage(): ReactElement {
  return (
    <PageHeader
      title="Le trading crypto qui se vérifie"
      actions={<ButtonLink to="/dashboard">Tableau de bord</ButtonLink>}
    />
  );
}
