import { Printer } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "./button";
import { useHydrated } from "./use-hydrated";

/** Absent without JavaScript, where the browser's own menu prints the same page. */
export function PrintButton(): ReactElement | null {
  if (!useHydrated()) return null;
  return (
    <Button
      type="button"
      variant="secondary"
      className="print:hidden"
      onClick={() => window.print()}
    >
      <Printer />
      Imprimer
    </Button>
  );
}
