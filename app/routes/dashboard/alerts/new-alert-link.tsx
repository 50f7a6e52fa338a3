import { BellPlus } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "~/ui/button";

/** With a `market`, the form opens on it. */
export function NewAlertLink({ market }: { market?: string }): ReactElement {
  const to = `/dashboard/alerts/new${market ? `?market=${market}` : ""}`;
  return (
    <ButtonLink to={to} variant={market ? "secondary" : "primary"} size={market ? "sm" : "md"}>
      <BellPlus />
      Créer une alerte
    </ButtonLink>
  );
}
