import { Calculator } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "~/ui/button";

export function TicketLink({ to }: { to: string }): ReactElement {
  return (
    <ButtonLink to={to} variant="secondary" size="sm">
      <Calculator />
      Préparer un ordre
    </ButtonLink>
  );
}
