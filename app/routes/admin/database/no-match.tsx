import { SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { EmptyState } from "~/ui/empty-state";

export function NoMatch(): ReactElement {
  return (
    <EmptyState icon={SearchX} title="Rien ne correspond">
      Essayez un autre mot, ou revenez à la première page.
    </EmptyState>
  );
}
