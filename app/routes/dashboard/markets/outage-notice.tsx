import type { ReactElement } from "react";
import { describeOutage } from "~/copy/providers";
import type { Outage } from "~/domain/markets/providers";
import { Notice } from "~/ui/notice";

export function OutageNotice({ outages }: { outages: Outage[] }): ReactElement | null {
  if (outages.length === 0) return null;
  return (
    <Notice tone="warning" title="Une source de prix est en panne">
      {outages.map(describeOutage).join(" ")} Vigie réessaie automatiquement.
    </Notice>
  );
}
