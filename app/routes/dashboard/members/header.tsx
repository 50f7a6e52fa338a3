import type { ReactElement, ReactNode } from "react";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

const TABS = {
  ideas: { to: "/dashboard/members", label: "Idées" },
  directory: { to: "/dashboard/members/directory", label: "Annuaire" },
  me: { to: "/dashboard/members/me", label: "Mon profil" },
};

type MembersHeaderProps = { current: keyof typeof TABS; actions?: ReactNode };

export function MembersHeader({ current, actions }: MembersHeaderProps): ReactElement {
  const tabs = Object.entries(TABS).map(([key, tab]) => ({ ...tab, current: key === current }));
  return (
    <>
      <PageHeader
        title="Membres"
        description="Des idées datées, puis évaluées par le moteur des signaux, frais compris. Ce sont des avis de particuliers, pas des conseils."
        actions={actions}
      />
      <Tabs label="Espace membres" tabs={tabs} />
    </>
  );
}
