import { LockKeyhole } from "lucide-react";
import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { BILLING_PATH } from "~/domain/billing/paths";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { useRootData } from "../root-data";

/** Stands for a page that the member's plan does not include. Nothing has gone wrong. */
export function PlanNotice({ message }: { message: string }): ReactElement {
  const cause = useRootData()?.viewer?.hasPlan
    ? "Votre offre ne couvre pas cette page"
    : "Votre essai est terminé, ou votre offre a pris fin";
  return (
    <>
      <PageHeader
        title="Une offre est nécessaire"
        description="Votre compte, vos favoris et vos réglages sont conservés."
      />
      <Card>
        <EmptyState
          icon={LockKeyhole}
          title={cause}
          action={<ButtonLink to={BILLING_PATH}>{ACCESS.seePlans}</ButtonLink>}
        >
          {message}
        </EmptyState>
      </Card>
    </>
  );
}
