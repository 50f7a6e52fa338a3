import { RefreshCw } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { ActionButton } from "~/ui/forms/action-button";
import { useTimeZone } from "../root-data";

/** The date of stored figures, and the form `measure`, which takes them again. */
export function MeasuredAt({ atMs }: { atMs: number | null }): ReactElement {
  const timeZone = useTimeZone();
  return (
    <div className="flex flex-wrap items-center gap-3 text-muted text-sm">
      {atMs === null
        ? "Aucun relevé pour l'instant"
        : `Relevé du ${formatDateTime(atMs, timeZone)}`}
      <ActionButton name="measure">
        <RefreshCw />
        Actualiser
      </ActionButton>
    </div>
  );
}
